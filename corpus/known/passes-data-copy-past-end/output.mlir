#map = affine_map<()[s0] -> (s0 mod 2)>
module {
  func.func @f(%arg0: memref<1xi8>, %arg1: index) -> i8 {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
    %alloc = memref.alloc() : memref<2xi8, 1>
    affine.for %arg2 = 0 to 2 {
      %2 = affine.load %arg0[%arg2] : memref<1xi8>
      affine.store %2, %alloc[%arg2] : memref<2xi8, 1>
    }
    %0 = affine.apply #map()[%arg1]
    %1 = affine.load %alloc[symbol(%arg1) mod 2] : memref<2xi8, 1>
    memref.dealloc %alloc : memref<2xi8, 1>
    return %1 : i8
  }
}
