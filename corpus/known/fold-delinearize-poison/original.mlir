module {
  func.func @f0(%arg0: index) -> i1 {
    %0 = arith.index_cast %arg0 : index to i1
    return %0 : i1
  }
  func.func @f1() -> (i16, index, index) {
    %0 = ub.poison : index
    %1 = affine.linearize_index [%0] by () : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = arith.addi %c0, %c1 : index
    %c2 = arith.constant 2 : index
    %c1_0 = arith.constant 1 : index
    %3 = arith.addi %c2, %c1_0 : index
    %4:3 = affine.delinearize_index %1 into (2, %3, %2) : index, index, index
    %5 = affine.parallel (%arg0) = (%4#0) to (%4#0 + 2) reduce ("ori") -> (i16) {
      %c65537 = arith.constant 65537 : index
      %6 = affine.parallel (%arg1) = (%c65537) to (%c65537 + 1) step (2) reduce ("ori") -> (i16) {
        %c1_i16 = arith.constant 1 : i16
        affine.yield %c1_i16 : i16
      }
      affine.yield %6 : i16
    }
    return %5, %4#1, %4#2 : i16, index, index
  }
  func.func @f2(%arg0: index, %arg1: vector<5xi1>, %arg2: vector<3x5xi1>, %arg3: vector<5x4xi1>) -> (vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<5xi1>) {
    %0 = vector.create_mask %arg0 : vector<3xi1>
    %c1 = arith.constant 1 : index
    %1 = vector.create_mask %c1 : vector<3xi1>
    %2:2 = scf.execute_region -> (vector<5xi1>, vector<5xi1>) no_inline {
      %4 = vector.extract %arg2[0] : vector<5xi1> from vector<3x5xi1>
      %cst = arith.constant dense<true> : vector<5xi1>
      %dest, %accumulated_value = vector.scan <or>, %arg3, %cst {inclusive = true, reduction_dim = 1 : i64} : vector<5x4xi1>, vector<5xi1>
      scf.yield %4, %accumulated_value : vector<5xi1>, vector<5xi1>
    }
    %3 = vector.extract_strided_slice %2#1 {offsets = [2], sizes = [3], strides = [1]} : vector<5xi1> to vector<3xi1>
    return %0, %1, %3, %2#0 : vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<5xi1>
  }
  func.func @f3(%arg0: index, %arg1: index) -> index {
    %0 = affine.linearize_index [%arg1, %arg0] by (3) : index
    return %0 : index
  }
}
