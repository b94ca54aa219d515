module {
  func.func @f(%arg0: index, %arg1: memref<2xi8, strided<[?]>>) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %c0) -> (index) {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<2xi8, strided<[?]>> -> memref<i8>, index, index, index
      scf.yield %sizes : index
    }
    return %0 : index
  }
}
