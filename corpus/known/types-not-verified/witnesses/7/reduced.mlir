func.func private @t9() attributes {firfuzz.type = ["fir.tdesc", ["fir.field"]]}
