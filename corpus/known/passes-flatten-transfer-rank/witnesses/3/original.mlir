module {
  func.func @f0(%arg0: memref<1x4xi32>, %arg1: index) -> index {
    %cst = arith.constant dense<2> : vector<4x1xi32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<1x4xi32> to memref<4x1xi32, strided<[1, 4]>>
    vector.transfer_write %cst, %transpose[%c0, %c0] {in_bounds = [true, true]} : vector<4x1xi32>, memref<4x1xi32, strided<[1, 4]>>
    return %c1 : index
  }
}
