module {
  func.func @f(%arg0: memref<4xi16>) -> memref<1xi16, strided<[1], offset: ?>> {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0] [2] [1] : memref<4xi16> to memref<2xi16, strided<[1]>>
    %0 = ub.poison : index
    %1 = ub.poison : index
    %subview_0 = memref.subview %subview[%1] [1] [1] : memref<2xi16, strided<[1]>> to memref<1xi16, strided<[1], offset: ?>>
    return %subview_0 : memref<1xi16, strided<[1], offset: ?>>
  }
}
