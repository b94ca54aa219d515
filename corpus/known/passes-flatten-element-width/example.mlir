func.func @f(%m: memref<2x2xindex>, %i: index) -> index {
  %0 = memref.load %m[%i, %i] : memref<2x2xindex>
  return %0 : index
}
