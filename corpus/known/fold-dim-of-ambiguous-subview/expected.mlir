module {
  func.func @length(%arg0: memref<?x?x?xi8, strided<[?, ?, ?]>>, %arg1: index, %arg2: index) -> index {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[0, 0, 0] [1, %arg1, 1] [1, %arg2, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
    %dim = memref.dim %subview, %c1 : memref<1x?xi8, strided<[?, ?]>>
    return %dim : index
  }
}
