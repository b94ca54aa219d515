#map = affine_map<(d0, d1)[s0] -> (d0 + d1 + s0 + 6)>
#map1 = affine_map<(d0)[s0] -> (-d0 + s0 + 6)>
module {
  func.func @f0(%arg0: index) -> (index, index, index, index, index, index, index, index, index) {
    %0:2 = affine.delinearize_index %arg0 into (8, 3) : index, index
    %1:3 = affine.delinearize_index %0#0 into (3, 8) : index, index, index
    %2 = affine.apply #map(%0#1, %1#0)[%0#0]
    %3 = ub.poison : index
    %c3 = arith.constant 3 : index
    %4 = arith.andi %3, %c3 : index
    %c1 = arith.constant 1 : index
    %5 = arith.addi %4, %c1 : index
    %6:3 = affine.delinearize_index %1#1 into (6, %5) : index, index, index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %7 = arith.addi %c1_0, %c1_1 : index
    %c3_2 = arith.constant 3 : index
    %8 = arith.andi %1#1, %c3_2 : index
    %c1_3 = arith.constant 1 : index
    %9 = arith.addi %8, %c1_3 : index
    %10:3 = affine.delinearize_index %6#1 into (%9, %7, 1) : index, index, index
    %11 = affine.apply #map1(%10#2)[%2]
    return %11, %0#0, %0#1, %1#2, %6#0, %6#1, %6#2, %10#0, %10#1 : index, index, index, index, index, index, index, index, index
  }
  func.func @f1() -> vector<4xi1> {
    %c5 = arith.constant 5 : index
    %0 = vector.create_mask %c5 : vector<4xi1>
    return %0 : vector<4xi1>
  }
  func.func @f2() -> i33 {
    %c1_i128 = arith.constant 1 : i128
    %0 = arith.trunci %c1_i128 : i128 to i33
    %c32_i33 = arith.constant 32 : i33
    %1 = arith.shrsi %0, %c32_i33 : i33
    return %1 : i33
  }
}
