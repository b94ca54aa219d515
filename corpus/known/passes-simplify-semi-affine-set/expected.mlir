#set = affine_set<()[s0, s1] : (s0 mod s1 == 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i8, %arg3: i8) -> i8 {
    %0 = affine.if #set()[%arg0, %arg1] -> i8 {
      affine.yield %arg2 : i8
    } else {
      affine.yield %arg3 : i8
    }
    return %0 : i8
  }
}
