func.func @f(%m: memref<2x2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %v, %m[%c0, %c0], %mask {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8>
  return
}
