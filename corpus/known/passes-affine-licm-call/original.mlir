module {
  func.func @f(%arg0: memref<1xi8>, %arg1: memref<1xi8>) {
    %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %cast[0] : memref<?xi8>
      %1 = arith.addi %0, %0 : i8
      func.call @use(%1) : (i8) -> ()
      %c0_i8 = arith.constant 0 : i8
      affine.store %c0_i8, %arg0[0] : memref<1xi8>
      %cast_0 = memref.cast %arg1 : memref<1xi8> to memref<?xi8>
      affine.for %arg3 = 0 to 2 {
        %2 = affine.load %cast_0[0] : memref<?xi8>
        %3 = arith.addi %2, %2 : i8
        func.call @use(%3) : (i8) -> ()
        %4 = ub.poison : i8
        affine.store %4, %arg1[0] : memref<1xi8>
      }
    }
    return
  }
  func.func private @use(i8)
}
