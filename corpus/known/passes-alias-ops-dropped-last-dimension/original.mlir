module {
  func.func @f(%arg0: memref<2x2xi8, strided<[1, 2]>>) -> vector<2xi8> {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0, 0] [2, 1] [1, 1] : memref<2x2xi8, strided<[1, 2]>> to memref<2xi8, strided<[1]>>
    %0 = vector.load %subview[%c0] : memref<2xi8, strided<[1]>>, vector<2xi8>
    return %0 : vector<2xi8>
  }
}
