func.func private @t9() attributes {firfuzz.type = ["fir.boxproc", ["builtin.integer", 32, 0]]}
