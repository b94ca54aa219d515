func.func private @t() attributes {firfuzz.type = ["fir.vector", 16, ["builtin.none"]]}
