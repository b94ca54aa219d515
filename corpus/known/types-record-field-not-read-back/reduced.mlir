func.func private @t() attributes {firfuzz.type = ["fir.type", "t", 0, [], [["fir.shapeshift", 1]]]}
