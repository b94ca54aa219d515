#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: memref<i8>, %arg1: i8, %arg2: i8) {
    affine.for %arg3 = 0 to 2 {
      affine.if #set(%arg3) {
        affine.store %arg1, %arg0[] : memref<i8>
      } else {
        affine.store %arg2, %arg0[] : memref<i8>
      }
    }
    return
  }
}
