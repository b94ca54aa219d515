#set = affine_set<()[s0, s1, s2, s3] : (s1 >= 0, (s0 + s2 * 32 + s3) floordiv 2 + 2 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
    %0 = affine.if #set()[%arg1, %arg4, %arg3, %arg0] -> index {
      affine.yield %arg2 : index
    } else {
      affine.yield %arg5 : index
    }
    return %0 : index
  }
}
