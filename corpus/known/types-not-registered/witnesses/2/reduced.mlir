func.func private @t() attributes {firfuzz.type = ["fir.void"]}
