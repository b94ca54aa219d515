func.func @f(%m: memref<i8>, %v: i8) {
  %lb = arith.constant 8 : index
  %ub = arith.constant 7 : index
  %step = arith.constant 4 : index
  scf.for %i = %lb to %ub step %step {
    memref.store %v, %m[] : memref<i8>
  }
  return
}
