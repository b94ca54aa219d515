module {
  func.func @f(%arg0: index, %arg1: memref<4x6xi32>) {
    %0:2 = memref.alloca_scope  -> (index, index) {
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg1 : memref<4x6xi32> -> memref<i32>, index, index, index, index, index
      memref.alloca_scope.return %strides#1, %arg0 : index, index
    }
    return
  }
}
