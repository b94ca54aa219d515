func.func private @t() attributes {firfuzz.type = ["fir.heap", ["fir.shapeshift", 1]]}
