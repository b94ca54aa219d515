func.func @f(%m: memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
  %poison = ub.poison : index
  %outer = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  %inner = memref.subview %outer[%poison] [1] [1] : memref<2xi8, strided<[1]>> to memref<1xi8, strided<[1], offset: ?>>
  return %inner : memref<1xi8, strided<[1], offset: ?>>
}
