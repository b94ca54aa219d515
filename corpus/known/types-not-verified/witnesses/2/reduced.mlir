func.func private @t() attributes {firfuzz.type = ["fir.array", array<i64: 1>, ["fir.ref", ["builtin.integer", 32, 0], 0], array<i64>]}
