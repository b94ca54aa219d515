module {
  func.func private @t7() attributes {firfuzz.type = ["builtin.function", [["fir.llvm_ptr", ["fir.shift", 7]], ["builtin.integer", 8, 0]], [["fir.type", "t5d316beca51b", 1, [["builtin.integer", 32, 0], ["builtin.integer", 32, 0]], []], ["builtin.integer", 32, 0]]]}
}
