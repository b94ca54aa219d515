func.func private @t12() attributes {firfuzz.type = ["fir.void"]}
