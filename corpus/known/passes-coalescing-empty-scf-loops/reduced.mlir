func.func @f(%m: memref<i8>, %v: i8, %lb: index, %ub: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %lb to %ub step %c1 {
    scf.for %j = %lb to %ub step %c1 {
      memref.store %v, %m[] : memref<i8>
    }
  }
  return
}
