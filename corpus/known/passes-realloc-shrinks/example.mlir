func.func @f(%m: memref<4xi8>) -> memref<2xi8> {
  %0 = memref.realloc %m : memref<4xi8> to memref<2xi8>
  return %0 : memref<2xi8>
}
