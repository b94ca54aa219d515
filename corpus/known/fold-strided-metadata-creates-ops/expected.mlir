module {
  func.func @f(%arg0: i1, %arg1: memref<2xi8>) -> index {
    %c0 = arith.constant 0 : index
    %0 = scf.if %arg0 -> (index) {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<2xi8> -> memref<i8>, index, index, index
      scf.yield %sizes : index
    } else {
      scf.yield %c0 : index
    }
    return %0 : index
  }
}
