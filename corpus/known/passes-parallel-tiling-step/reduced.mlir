func.func @f() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.constant 0x4000000000000000 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
  }
  return
}
