func.func @f(%arg0: index, %arg1: memref<2xi8, strided<[?]>>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %arg0 step %c1 iter_args(%last = %c0) -> (index) {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %arg1 : memref<2xi8, strided<[?]>> -> memref<i8>, index, index, index
    scf.yield %size : index
  }
  return %0 : index
}
