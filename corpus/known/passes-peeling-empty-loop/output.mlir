#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
module {
  func.func @f(%arg0: memref<6xi8>, %arg1: index, %arg2: index, %arg3: i8, %arg4: index) {
    %0 = affine.apply #map()[%arg1, %arg4, %arg2]
    scf.for %arg5 = %arg1 to %0 step %arg2 {
      memref.store %arg3, %arg0[%arg5] : memref<6xi8>
    }
    scf.for %arg5 = %0 to %arg4 step %arg2 {
      memref.store %arg3, %arg0[%arg5] : memref<6xi8>
    }
    return
  }
}
