func.func private @t3() attributes {firfuzz.type = ["fir.unsigned", 4]}
