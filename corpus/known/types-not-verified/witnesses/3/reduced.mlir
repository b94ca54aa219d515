func.func private @t() attributes {firfuzz.type = ["fir.box", ["fir.class", ["builtin.integer", 32, 0], 0], 0]}
