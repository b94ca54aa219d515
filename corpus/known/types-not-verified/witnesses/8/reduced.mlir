func.func private @t2() attributes {firfuzz.type = ["fir.vector", 16, ["builtin.none"]]}
