module {
  func.func @f(%arg0: memref<2x2xi8, strided<[4, 2]>>, %arg1: vector<2xi8>, %arg2: memref<2x2xi8, strided<[4, 2]>>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg2[%c0_0, %c0_0] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
    vector.transfer_write %arg1, %arg0[%c0, %0] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
    return
  }
}
