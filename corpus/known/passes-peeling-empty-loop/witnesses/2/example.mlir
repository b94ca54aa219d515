func.func @f(%m: memref<i8>, %v: i8, %ub: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %ub step %c1 {
    memref.store %v, %m[] : memref<i8>
  }
  return
}
