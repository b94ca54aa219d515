func.func private @t10() attributes {firfuzz.type = ["fir.box", ["fir.class", ["builtin.integer", 32, 0], 0], 0]}
