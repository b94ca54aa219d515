module {
  func.func @f(%arg0: memref<2x2xi8>, %arg1: i8) -> vector<2x1xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : memref<2x2xi8>, vector<2x1xi8>
    return %0 : vector<2x1xi8>
  }
}
