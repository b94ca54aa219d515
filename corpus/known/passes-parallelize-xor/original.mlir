#map = affine_map<() -> (3, 3)>
#map1 = affine_map<(d0) -> (d0 * 2)>
#map2 = affine_map<(d0) -> (-d0 + 4)>
#map3 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: memref<4x6xi32> {llvm.noalias}, %arg3: memref<5xi32> {llvm.noalias}) {
    %0 = affine.min #map()
    %1 = arith.index_cast %0 : index to i32
    affine.store %1, %arg3[1] : memref<5xi32>
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    affine.for %arg4 = 0 to 4 {
      affine.for %arg5 = 0 to 2 {
        %2 = affine.apply #map1(%arg5)
        %3 = affine.load %arg3[3] : memref<5xi32>
        %4 = affine.for %arg6 = 0 to #map2(%arg4) iter_args(%arg7 = %c-2147483648_i32) -> (i32) {
          %5 = affine.apply #map3(%arg4, %arg6)
          %6 = arith.xori %arg7, %3 : i32
          affine.yield %6 : i32
        }
        affine.store %4, %arg3[%2 + 1] : memref<5xi32>
      }
    }
    return
  }
}
