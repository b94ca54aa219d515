module {
  func.func private @t1() attributes {firfuzz.type = ["fir.ref", ["builtin.tuple", [["fir.type", "tf13473b03f1e", 0, [["builtin.integer", 32, 0]], [["fir.heap", ["fir.type", "tf13473b03f1e_peer", 0, [], [["fir.ptr", ["fir.type", "tf13473b03f1e"]]]]]]]]], 0]}
}
