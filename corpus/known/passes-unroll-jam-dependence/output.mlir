#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f(%arg0: memref<5xindex>) {
    %c0 = arith.constant 0 : index
    affine.for %arg1 = 0 to 2 {
      affine.store %c0, %arg0[%c0 + %arg1] : memref<5xindex>
      %0 = affine.apply #map(%c0)
      affine.store %0, %arg0[%0 + %arg1] : memref<5xindex>
      %1 = affine.apply #map1(%c0)
      affine.store %1, %arg0[%1 + %arg1] : memref<5xindex>
      %2 = affine.apply #map2(%c0)
      affine.store %2, %arg0[%2 + %arg1] : memref<5xindex>
    }
    return
  }
}
