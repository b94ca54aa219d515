#map = affine_map<(d0) -> (d0 ceildiv 8)>
module {
  func.func @f0(%arg0: i128, %arg1: i1) -> (index, i128) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c9223372036854775807, %c1 : index
    %1 = affine.apply #map(%0)
    %c4194303_i128 = arith.constant 4194303 : i128
    %c9_i128 = arith.constant 9 : i128
    %2 = arith.minui %arg0, %c9_i128 : i128
    %3 = arith.divsi %2, %c9_i128 : i128
    %c34_i128 = arith.constant 34 : i128
    %c6_i128 = arith.constant 6 : i128
    %4 = arith.select %arg1, %c34_i128, %c6_i128 : i128
    %5 = arith.divsi %4, %c9_i128 : i128
    %6 = arith.muli %3, %5 : i128
    %7 = arith.subi %c4194303_i128, %6 : i128
    return %1, %7 : index, i128
  }
  func.func @f1() -> i1 {
    %c4503599627370495 = arith.constant 4503599627370495 : index
    %c0 = arith.constant 0 : index
    %0 = arith.shrsi %c4503599627370495, %c0 : index
    %1 = index.cmp eq(%0, %c4503599627370495)
    return %1 : i1
  }
}
