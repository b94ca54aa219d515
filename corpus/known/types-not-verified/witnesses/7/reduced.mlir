func.func private @t() attributes {firfuzz.type = ["fir.tdesc", ["fir.field"]]}
