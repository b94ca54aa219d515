#map = affine_map<()[s0] -> ((s0 + 2) mod 5)>
module {
  func.func @f(%arg0: memref<?xi8>, %arg1: index) {
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<5xi8, 1>
    affine.for %arg2 = 0 to 5 {
      %2 = affine.load %arg0[%arg2] : memref<?xi8>
      affine.store %2, %alloc[%arg2] : memref<5xi8, 1>
    }
    %0 = affine.apply #map()[%arg1]
    %1 = affine.load %alloc[symbol(%arg1) - ((symbol(%arg1) + 2) floordiv 5) * 5 + 2] : memref<5xi8, 1>
    memref.dealloc %alloc : memref<5xi8, 1>
    return
  }
}
