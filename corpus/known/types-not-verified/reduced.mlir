func.func private @t6() attributes {firfuzz.type = ["fir.ptr", ["fir.boxchar", 1]]}
