#set = affine_set<(d0) : (d0 * 2 == 0)>
module {
  func.func @f(%arg0: memref<6x6xi8>, %arg1: index) {
    affine.for %arg2 = 0 to 6 {
    }
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 6 {
        affine.if #set(%arg3) {
        } else {
          %0 = affine.load %arg0[%arg1, (%arg3 * 2) mod 6] : memref<6x6xi8>
          affine.store %0, %arg0[%arg1, %arg3] : memref<6x6xi8>
        }
      }
    }
    return
  }
}
