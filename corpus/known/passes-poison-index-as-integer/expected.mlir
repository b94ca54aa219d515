module {
  func.func @f(%arg0: memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
    %0 = ub.poison : index
    %subview = memref.subview %arg0[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
    %subview_0 = memref.subview %subview[%0] [1] [1] : memref<2xi8, strided<[1]>> to memref<1xi8, strided<[1], offset: ?>>
    return %subview_0 : memref<1xi8, strided<[1], offset: ?>>
  }
}
