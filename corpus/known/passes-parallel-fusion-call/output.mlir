module {
  func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      memref.store %arg2, %arg0[%arg3] : memref<2xi8>
      %0 = func.call @last(%arg0) : (memref<2xi8>) -> i8
      memref.store %0, %arg1[%arg3] : memref<2xi8>
      scf.reduce 
    }
    return
  }
  func.func private @last(%arg0: memref<2xi8>) -> i8 {
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg0[%c1] : memref<2xi8>
    return %0 : i8
  }
}
