func.func @f(%from: memref<2xi8>, %to: memref<2xi8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %x, %from[%i] : memref<2xi8>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %0 = func.call @last(%from) : (memref<2xi8>) -> i8
    memref.store %0, %to[%i] : memref<2xi8>
  }
  return
}
func.func private @last(%m: memref<2xi8>) -> i8 {
  %c1 = arith.constant 1 : index
  %0 = memref.load %m[%c1] : memref<2xi8>
  return %0 : i8
}
