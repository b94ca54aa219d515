module {
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: f32) -> vector<2x2xf32> {
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %cst_0 = arith.constant 2.500000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %cst_0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    vector.transfer_write %0, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    %1 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %2 = vector.insert %arg1, %1 [0, 0] : f32 into vector<2x2xf32>
    vector.transfer_write %2, %arg0[%c0, %c0], %cst {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    return %1 : vector<2x2xf32>
  }
}
