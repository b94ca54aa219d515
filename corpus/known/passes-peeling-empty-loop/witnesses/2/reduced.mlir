func.func @f(%m: memref<1xi8>, %value: i8, %ub: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %ub step %c1 {
    memref.store %value, %m[%c0] : memref<1xi8>
  }
  return
}
