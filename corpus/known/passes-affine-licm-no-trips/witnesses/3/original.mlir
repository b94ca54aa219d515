#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3, d0 + 2)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f0(%arg0: index, %arg1: memref<3xi32> {llvm.noalias}, %arg2: memref<5xi32> {llvm.noalias}, %arg3: memref<3xi32> {llvm.noalias}, %arg4: i32, %arg5: i32) {
    affine.for %arg6 = 0 to 0 {
      affine.for %arg7 = #map(%arg6) to min #map1(%arg6) {
        %1 = affine.load %arg3[%arg7] : memref<3xi32>
        %2 = affine.load %arg3[%arg7] : memref<3xi32>
        %3 = arith.addi %1, %2 : i32
        affine.store %3, %arg3[%arg7] : memref<3xi32>
        affine.for %arg8 = -2 to -2 {
          %4 = arith.ceildivui %arg4, %arg5 : i32
          %5 = arith.addi %1, %4 : i32
          %6 = arith.addi %5, %4 : i32
          %7 = affine.load %arg2[%arg8 + 2] : memref<5xi32>
          %8 = arith.xori %6, %7 : i32
          affine.store %8, %arg2[%arg8 + 2] : memref<5xi32>
          %9 = affine.load %arg3[%arg8 + 2] : memref<3xi32>
          %10 = affine.apply #map2(%arg6, %arg8)
          %11 = arith.index_cast %10 : index to i32
          %12 = arith.addi %9, %11 : i32
          %13 = arith.xori %12, %9 : i32
          %14 = affine.load %arg1[-%arg8] : memref<3xi32>
          %15 = arith.xori %13, %14 : i32
          affine.store %15, %arg1[-%arg8] : memref<3xi32>
        }
      }
      %0 = affine.load %arg3[%arg6] : memref<3xi32>
      affine.store %0, %arg3[%arg6] : memref<3xi32>
    }
    return
  }
}
