func.func private @t() attributes {firfuzz.type = ["fir.type", "t", 1, [["builtin.integer", 32, 0]], []]}
