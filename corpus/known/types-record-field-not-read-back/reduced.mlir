module {
  func.func private @t0() attributes {firfuzz.type = ["fir.type", "t1060971214d5", 0, [], [["fir.shapeshift", 7], ["builtin.integer", 32, 0], ["builtin.integer", 32, 0]]]}
}
