func.func private @t11() attributes {firfuzz.type = ["fir.heap", ["fir.shapeshift", 1]]}
