func.func @f(%n: index) -> index {
  %m = gpu.alloc(%n) : memref<?xi8>
  %minus1 = arith.constant -1 : index
  %0 = memref.dim %m, %minus1 : memref<?xi8>
  return %0 : index
}
