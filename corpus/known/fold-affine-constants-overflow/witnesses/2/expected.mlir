#set = affine_set<()[s0, s1] : ((s0 + s1) floordiv 2 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %true = arith.constant true
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %0 = affine.linearize_index [%c1, %arg1] by (4) : index
    %1 = affine.if #set()[%arg0, %0] -> i1 {
      affine.yield %true : i1
    } else {
      affine.yield %false : i1
    }
    return %1 : i1
  }
}
