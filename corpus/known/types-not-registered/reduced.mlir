func.func private @t() attributes {firfuzz.type = ["fir.unsigned", 4]}
