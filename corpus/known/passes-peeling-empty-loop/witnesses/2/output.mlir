#map = affine_map<()[s0, s1] -> (s0 + s1)>
module {
  func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8, %arg5: index) {
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<3x3xi8>
    %0 = affine.apply #map()[%arg5, %c1]
    scf.for %arg6 = %arg5 to %0 step %c1 {
      %alloc_0 = memref.alloc() : memref<1xi8>
      memref.store %arg4, %alloc_0[%arg5] : memref<1xi8>
    }
    scf.for %arg6 = %0 to %arg1 step %c1 {
      %alloc_0 = memref.alloc() : memref<1xi8>
      memref.store %arg4, %alloc_0[%arg5] : memref<1xi8>
    }
    memref.dealloc %alloc : memref<3x3xi8>
    return
  }
}
