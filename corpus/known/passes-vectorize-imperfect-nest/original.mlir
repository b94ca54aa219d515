#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (6, d0 + 1)>
#set = affine_set<(d0)[s0] : (-(-d0 + s0) + 2 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: memref<8x6xi32> {llvm.noalias}, %arg2: memref<6x6xi32> {llvm.noalias}, %arg3: i32, %arg4: i32) -> i32 {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c-1 : index
    %alloc = memref.alloc() : memref<6x6xi32>
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %2 = arith.subi %c2147483647_i32, %arg3 : i32
    %low, %high = arith.mului_extended %2, %arg3 : i32
    %low_0, %high_1 = arith.mulsi_extended %high, %low : i32
    affine.for %arg5 = 0 to 6 {
      %7 = affine.load %arg1[%arg5 + 2, symbol(%1) + 1] : memref<8x6xi32>
      %8 = arith.xori %7, %7 : i32
      %9 = arith.addi %8, %low_0 : i32
      affine.for %arg6 = 0 to 6 {
        affine.store %9, %alloc[%arg5, %arg6] : memref<6x6xi32>
      }
    }
    affine.for %arg5 = 0 to %1 {
      affine.for %arg6 = #map(%arg5) to min #map1(%arg5) step 3 {
        %7 = affine.load %arg2[%arg5, %arg6] : memref<6x6xi32>
        %8 = affine.load %alloc[%arg5, 0] : memref<6x6xi32>
        %9 = arith.addi %7, %8 : i32
        affine.store %9, %alloc[%arg5, 0] : memref<6x6xi32>
        affine.for %arg7 = 0 to 6 {
          affine.if #set(%arg5)[%1] {
            %alloc_2 = memref.alloc() : memref<1xi32>
            %10 = affine.load %alloc[%arg5, 0] : memref<6x6xi32>
            %c1048575_i32 = arith.constant 1048575 : i32
            %11 = arith.muli %10, %c1048575_i32 : i32
            affine.store %11, %alloc_2[0] : memref<1xi32>
            %12 = affine.load %alloc_2[0] : memref<1xi32>
            %13 = arith.subi %12, %arg4 : i32
            %14 = affine.load %alloc[%arg6, %arg6 floordiv 2 + 1] : memref<6x6xi32>
            %15 = arith.addi %13, %14 : i32
            %16 = affine.load %alloc_2[0] : memref<1xi32>
            %17 = arith.xori %15, %16 : i32
            affine.store %17, %alloc_2[0] : memref<1xi32>
            memref.dealloc %alloc_2 : memref<1xi32>
          }
        }
      }
    }
    %3 = affine.load %alloc[symbol(%1) + 1, 4] : memref<6x6xi32>
    %4 = arith.addi %3, %3 : i32
    %5 = affine.load %arg1[3, 2] : memref<8x6xi32>
    %6 = arith.muli %4, %5 : i32
    memref.dealloc %alloc : memref<6x6xi32>
    return %6 : i32
  }
}
