#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: i8) {
    affine.for %arg3 = 0 to 4 {
      affine.for %arg4 = 0 to 4 step 2 {
        affine.if #set(%arg3) {
          affine.store %arg2, %arg0[%arg3, %arg4] : memref<4x4xi8>
        } else {
          affine.store %arg1, %arg0[%arg4, %arg4] : memref<4x4xi8>
        }
      }
    }
    return
  }
}
