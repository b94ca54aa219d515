#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: memref<3xi8>) {
    affine.for %arg1 = 0 to 2 {
    }
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 2 {
        affine.if #set(%arg1) {
        } else {
          %0 = affine.load %arg0[-%arg1 + 3] : memref<3xi8>
          %1 = arith.addi %0, %0 : i8
          affine.store %1, %arg0[%arg1] : memref<3xi8>
        }
      }
    }
    return
  }
}
