func.func private @t20() attributes {firfuzz.type = ["fir.ref", ["fir.shape", 1], 0]}
