func.func private @t() attributes {firfuzz.type = ["fir.ref", ["fir.shape", 1], 0]}
