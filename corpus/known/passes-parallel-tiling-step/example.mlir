func.func @f(%m: memref<1xi8>, %v: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.constant 0x4000000000000000 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
    memref.store %v, %m[%i] : memref<1xi8>
  }
  return
}
