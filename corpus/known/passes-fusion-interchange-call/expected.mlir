#map = affine_map<()[s0] -> (s0, 0)>
module {
  func.func @f(%arg0: memref<10x9xi8>, %arg1: i8, %arg2: index, %arg3: index) {
    affine.for %arg4 = 0 to 8 {
    }
    affine.for %arg4 = 0 to 8 {
      affine.for %arg5 = max #map()[%arg2] to 8 step 2 {
        func.call @g() : () -> ()
        affine.store %arg1, %arg0[%arg3 + 2, %arg5] : memref<10x9xi8>
      }
    }
    return
  }
  func.func private @g()
}
