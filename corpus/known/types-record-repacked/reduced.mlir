func.func private @t() attributes {firfuzz.type = ["fir.type", "t", 0, [], [["builtin.integer", 32, 0]]]}
