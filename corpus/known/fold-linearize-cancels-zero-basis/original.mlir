module {
  func.func @f0(%arg0: i32, %arg1: i1) -> (i32, i32, i1, i32) {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = arith.addi %c-2147483648_i32, %arg0 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %1 = arith.andi %0, %c-2147483647_i32 : i32
    %false = arith.constant false
    %2 = arith.subi %false, %arg1 overflow<nuw> : i1
    %3 = arith.extui %2 : i1 to i32
    %sum, %overflow = arith.addui_extended %1, %3 : i32, i1
    %4 = arith.addi %sum, %sum overflow<nuw> : i32
    %5 = arith.cmpi uge, %4, %4 : i32
    %6 = arith.select %5, %4, %4 : i32
    %c-1_i32 = arith.constant -1 : i32
    %7 = arith.minsi %2, %false : i1
    %8 = arith.select %7, %6, %c-1_i32 : i32
    %9 = arith.select %7, %8, %0 : i32
    return %6, %9, %overflow, %4 : i32, i32, i1, i32
  }
  func.func @f1(%arg0: vector<4x1xi33>) -> i33 {
    %0 = vector.shape_cast %arg0 : vector<4x1xi33> to vector<4xi33>
    %1 = vector.extract %0[0] : i33 from vector<4xi33>
    return %1 : i33
  }
  func.func @f2(%arg0: index) -> (index, index) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c2, %c1 : index
    %1:3 = affine.delinearize_index %arg0 into (%0, 2) : index, index, index
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %2 = arith.addi %c0, %c1_0 : index
    %3 = affine.linearize_index disjoint [%1#1] by (%2) : index
    %4:3 = affine.delinearize_index %3 into (4, %2) : index, index, index
    %c-2147483649 = arith.constant -2147483649 : index
    %c3 = arith.constant 3 : index
    %5 = arith.andi %3, %c3 : index
    %c1_1 = arith.constant 1 : index
    %6 = arith.addi %5, %c1_1 : index
    %c3_2 = arith.constant 3 : index
    %7 = arith.andi %3, %c3_2 : index
    %c1_3 = arith.constant 1 : index
    %8 = arith.addi %7, %c1_3 : index
    %9 = affine.linearize_index disjoint [%c-2147483649, %4#0, %4#1, %4#2, %1#1] by (8, %8, 4, %6, %2) : index
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    %10 = arith.addi %c0_4, %c1_5 : index
    %11:3 = affine.delinearize_index %9 into (2, %10, 4) : index, index, index
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %12 = arith.addi %c0_6, %c1_7 : index
    %13 = affine.linearize_index [%11#1, %11#2] by (1, %12) : index
    return %13, %1#2 : index, index
  }
}
