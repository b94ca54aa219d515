#set = affine_set<()[s0, s1] : ((s0 + s1) floordiv 2 + 2 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %true = arith.constant true
    %false = arith.constant false
    %0 = affine.if #set()[%arg0, %arg1] -> i1 {
      affine.yield %true : i1
    } else {
      affine.yield %false : i1
    }
    return %0 : i1
  }
}
