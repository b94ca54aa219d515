func.func private @t() attributes {firfuzz.type = ["fir.boxproc", ["builtin.integer", 32, 0]]}
