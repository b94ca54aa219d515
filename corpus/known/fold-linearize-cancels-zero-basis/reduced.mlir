func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> index {
  %0:3 = affine.delinearize_index %arg3 into (4, %arg4) : index, index, index
  %c0 = arith.constant 0 : index
  %1 = affine.linearize_index disjoint [%arg1, %0#0, %0#1, %arg5, %arg2] by (8, %c0, 4, %arg0, %arg4) : index
  return %1 : index
}
