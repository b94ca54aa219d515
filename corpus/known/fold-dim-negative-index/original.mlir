module {
  func.func @length(%arg0: memref<?x?x?xi8, strided<[?, ?, ?]>>, %arg1: index, %arg2: index, %arg3: memref<?x?x?xi8, strided<[?, ?, ?]>>) -> (index, index) {
    %subview = memref.subview %arg3[0, 0, 0] [1, %arg1, 1] [1, %arg1, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
    %c1 = arith.constant 1 : index
    %dim = memref.dim %subview, %c1 : memref<1x?xi8, strided<[?, ?]>>
    %subview_0 = memref.subview %arg0[0, 0, 0] [1, %dim, 1] [1, %arg2, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
    %c-1 = arith.constant -1 : index
    %dim_1 = memref.dim %subview_0, %c-1 : memref<1x?xi8, strided<[?, ?]>>
    %c-1_2 = arith.constant -1 : index
    return %c-1_2, %dim_1 : index, index
  }
}
