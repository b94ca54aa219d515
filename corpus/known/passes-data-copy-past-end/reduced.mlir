func.func @f(%one: memref<1xi8>, %i: index) -> i8 {
  %m = memref.cast %one : memref<1xi8> to memref<?xi8>
  %0 = affine.load %m[symbol(%i) mod 2] : memref<?xi8>
  return %0 : i8
}
