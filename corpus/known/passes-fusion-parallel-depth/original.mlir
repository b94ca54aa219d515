module {
  func.func @f(%arg0: memref<4xi8>, %arg1: memref<4xi8>) {
    affine.for %arg2 = 0 to 4 {
      affine.parallel (%arg3) = (0) to (4) {
        %0 = affine.load %arg0[%arg3] : memref<4xi8>
        func.call @use(%0) : (i8) -> ()
      }
    }
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 4 {
        affine.parallel (%arg4) = (0) to (4) {
          affine.for %arg5 = 0 to 4 {
            affine.parallel (%arg6) = (0) to (4) {
              %2 = affine.load %arg0[%arg6] : memref<4xi8>
              func.call @use(%2) : (i8) -> ()
            }
          }
          affine.for %arg5 = 0 to 4 {
            %2 = affine.load %arg0[%arg5] : memref<4xi8>
            func.call @use(%2) : (i8) -> ()
          }
          %1 = affine.load %arg0[%arg4] : memref<4xi8>
          func.call @use(%1) : (i8) -> ()
        }
      }
      affine.for %arg3 = 0 to 4 {
        %1 = affine.load %arg0[%arg3] : memref<4xi8>
        func.call @use(%1) : (i8) -> ()
      }
      affine.for %arg3 = 0 to 4 {
        affine.parallel (%arg4) = (0) to (4) {
          %1 = affine.load %arg1[%arg4] : memref<4xi8>
          func.call @use(%1) : (i8) -> ()
        }
      }
      affine.for %arg3 = 0 to 4 {
        %1 = affine.load %arg1[%arg3] : memref<4xi8>
        func.call @use(%1) : (i8) -> ()
      }
      %0 = affine.load %arg0[%arg2] : memref<4xi8>
      func.call @use(%0) : (i8) -> ()
    }
    return
  }
  func.func private @use(i8)
}
