module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<2x3xi32, strided<[?, ?], offset: ?>>) -> index {
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg4 = %arg1 to %arg0 step %arg2 iter_args(%arg5 = %c0) -> (index) {
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg3 : memref<2x3xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
      scf.yield %sizes#0 : index
    }
    return %0 : index
  }
}
