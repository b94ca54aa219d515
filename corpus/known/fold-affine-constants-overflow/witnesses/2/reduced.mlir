#set = affine_set<(d0)[s0, s1] : (d0 >= 0, (s0 + s1) floordiv 2 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.linearize_index [%arg3, %c1, %arg0] by (%arg6, 8, 4) : index
    %1 = affine.if #set(%arg4)[%arg1, %0] -> index {
      affine.yield %arg2 : index
    } else {
      affine.yield %arg5 : index
    }
    return %1 : index
  }
}
