// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: vector<2xindex>) -> vector<1xi1> {
    %0 = vector.extract %arg0[1] : index from vector<2xindex>
    %1 = vector.create_mask %0 : vector<4xi1>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xi1> to vector<3xi1>
    %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [1], strides = [1]} : vector<3xi1> to vector<1xi1>
    return %3 : vector<1xi1>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: vector<2xindex>) -> vector<1xi1> {
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %0 = vector.extract %arg0[1] : index from vector<2xindex>
// WRONG-NEXT: %1 = arith.subi %0, %c2 : index
// WRONG-NEXT: %2 = vector.create_mask %1 : vector<1xi1>
// WRONG-NEXT: return %2 : vector<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
