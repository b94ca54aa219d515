module {
  func.func @f0(%arg0: memref<1x4xi32>, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
    %alloca = memref.alloca() : memref<1x4xi32, strided<[8, 2], offset: 1>>
    memref.copy %arg0, %alloca : memref<1x4xi32> to memref<1x4xi32, strided<[8, 2], offset: 1>>
    %c0 = arith.constant 0 : index
    %0 = arith.maxui %arg1, %c0 : index
    %1 = arith.minui %0, %c0 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %2 = arith.remui %c0_0, %c3 : index
    %c1 = arith.constant 1 : index
    %3 = arith.maxui %arg2, %c1 : index
    %4 = arith.minui %3, %c1 : index
    %subview = memref.subview %alloca[%1, %2] [1, 2] [1, %4] : memref<1x4xi32, strided<[8, 2], offset: 1>> to memref<2xi32, strided<[?], offset: ?>>
    %c0_1 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0_1 : memref<2xi32, strided<[?], offset: ?>>
    %c0_2 = arith.constant 0 : index
    %5 = arith.maxui %arg3, %c0_2 : index
    %6 = arith.minui %5, %c0_2 : index
    %c1_3 = arith.constant 1 : index
    %subview_4 = memref.subview %subview[%6] [2] [%c1_3] : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
    %c0_5 = arith.constant 0 : index
    %dim_6 = memref.dim %subview_4, %c0_5 : memref<2xi32, strided<[?], offset: ?>>
    %cast = memref.cast %subview_4 : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
    %cast_7 = memref.cast %cast : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
    %transpose = memref.transpose %alloca (d0, d1) -> (d0, d1) : memref<1x4xi32, strided<[8, 2], offset: 1>> to memref<1x4xi32, strided<[8, 2], offset: 1>>
    %c0_8 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %7 = arith.maxui %arg3, %c2 : index
    %8 = arith.minui %7, %c2 : index
    %c2_9 = arith.constant 2 : index
    %subview_10 = memref.subview %transpose[%c0_8, 0] [1, %c2_9] [1, %8] : memref<1x4xi32, strided<[8, 2], offset: 1>> to memref<1x?xi32, strided<[8, ?], offset: ?>>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview_10 : memref<1x?xi32, strided<[8, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
    return %dim, %dim_6, %sizes#1 : index, index, index
  }
}
