func.func private @t() attributes {firfuzz.type = ["fir.ptr", ["fir.boxchar", 1]]}
