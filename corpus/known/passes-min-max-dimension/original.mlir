#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<(d0) -> (2, d0 mod 3)>
module {
  func.func @f0(%arg0: i8, %arg1: memref<6xf32> {llvm.noalias}) {
    %0 = arith.index_cast %arg0 : i8 to index
    %alloc = memref.alloc() : memref<6xf32>
    affine.for %arg2 = 0 to 6 {
      %1 = arith.index_cast %arg2 : index to i32
      %2 = arith.sitofp %1 : i32 to f32
      %3 = affine.apply #map(%arg2)[%0]
      %4 = arith.index_cast %3 : index to i32
      %5 = arith.sitofp %4 : i32 to f32
      %6 = arith.addf %2, %5 : f32
      %7 = affine.min #map1(%arg2)
      %8 = arith.index_cast %7 : index to i32
      %9 = arith.sitofp %8 : i32 to f32
      %10 = arith.subf %6, %9 : f32
      affine.store %10, %alloc[%arg2] : memref<6xf32>
    }
    affine.for %arg2 = 1 to 3 {
      %1 = affine.load %arg1[%arg2] : memref<6xf32>
      %2 = arith.mulf %1, %1 : f32
      affine.store %2, %arg1[%arg2] : memref<6xf32>
    }
    return
  }
}
