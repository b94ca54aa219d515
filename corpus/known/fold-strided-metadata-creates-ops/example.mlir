func.func @f(%cond: i1, %m: memref<2xi8>) -> index {
  %c0 = arith.constant 0 : index
  %0 = scf.if %cond -> (index) {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<2xi8> -> memref<i8>, index, index, index
    scf.yield %size : index
  } else {
    scf.yield %c0 : index
  }
  return %0 : index
}
