func.func @f(%m: memref<?xi8>, %i: index) -> i8 {
  %0 = affine.load %m[symbol(%i) mod 2] : memref<?xi8>
  return %0 : i8
}
