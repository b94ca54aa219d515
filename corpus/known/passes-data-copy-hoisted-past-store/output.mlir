#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<4xi8, 1>
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi8>
      affine.store %0, %alloc[%arg2] : memref<4xi8, 1>
    }
    affine.for %arg2 = 0 to 4 step 2 {
      %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1) -> (i8) {
        %3 = affine.load %alloc[%arg3] : memref<4xi8, 1>
        %4 = arith.addi %arg4, %3 : i8
        affine.yield %4 : i8
      }
      %alloc_2 = memref.alloc() : memref<1xi8, 1>
      affine.store %0, %alloc_2[0] : memref<1xi8, 1>
      %1 = affine.apply #map(%arg2)
      %2 = affine.load %alloc_2[0] : memref<1xi8, 1>
      affine.store %2, %arg0[%arg2] : memref<4xi8>
      memref.dealloc %alloc_2 : memref<1xi8, 1>
    }
    memref.dealloc %alloc : memref<4xi8, 1>
    return
  }
}
