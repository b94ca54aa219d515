module {
  func.func @f(%arg0: memref<2x2xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi1>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0], %arg2 {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8>
    return
  }
}
