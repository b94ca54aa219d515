#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f(%arg0: memref<8xi8>) {
    affine.for %arg1 = 0 to 8 step 4 {
      affine.for %arg2 = -2 to 4 {
        %0 = affine.load %arg0[%arg1] : memref<8xi8>
        %1 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
        %2 = arith.xori %0, %1 : i8
        affine.store %2, %arg0[%arg2 + 2] : memref<8xi8>
        %3 = affine.apply #map(%arg1)
        %4 = affine.load %arg0[%3] : memref<8xi8>
        %5 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
        %6 = arith.xori %4, %5 : i8
        affine.store %6, %arg0[%arg2 + 2] : memref<8xi8>
        %7 = affine.apply #map1(%arg1)
        %8 = affine.load %arg0[%7] : memref<8xi8>
        %9 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
        %10 = arith.xori %8, %9 : i8
        affine.store %10, %arg0[%arg2 + 2] : memref<8xi8>
        %11 = affine.apply #map2(%arg1)
        %12 = affine.load %arg0[%11] : memref<8xi8>
        %13 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
        %14 = arith.xori %12, %13 : i8
        affine.store %14, %arg0[%arg2 + 2] : memref<8xi8>
      }
    }
    return
  }
}
