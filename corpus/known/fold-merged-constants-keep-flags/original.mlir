module {
  func.func @f0(%arg0: i1, %arg1: index) -> (i1, i1) {
    %0 = math.ctpop %arg0 : i1
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %1 = arith.addi %arg1, %c9223372036854775807 overflow<nsw> : index
    %c-5531269062794069361 = arith.constant -5531269062794069361 : index
    %c3 = arith.constant 3 : index
    %2 = arith.andi %c-5531269062794069361, %c3 : index
    %3 = arith.addi %1, %2 overflow<nsw> : index
    %c3_0 = arith.constant 3 : index
    %4 = ub.poison : i1
    %5 = math.ctpop %4 : i1
    %6:2 = scf.parallel (%arg2) = (%1) to (%3) step (%c3_0) init (%5, %5) -> (i1, i1) {
      %false = arith.constant false
      scf.reduce(%arg0, %false : i1, i1) {
      ^bb0(%arg3: i1, %arg4: i1):
        %8 = arith.muli %arg3, %arg4 : i1
        scf.reduce.return %8 : i1
      }, {
      ^bb0(%arg3: i1, %arg4: i1):
        %8 = arith.muli %arg3, %arg4 : i1
        scf.reduce.return %8 : i1
      }
    }
    %7 = arith.addi %0, %6#0 overflow<nuw> : i1
    return %7, %6#1 : i1, i1
  }
  func.func @f1() -> i128 {
    %c-1 = arith.constant -1 : index
    %0 = arith.index_cast %c-1 : index to i128
    return %0 : i128
  }
  func.func @f2(%arg0: index, %arg1: i1) -> (index, index, index, index, i1, i1) {
    %0:4 = affine.delinearize_index %arg0 into (3, 2, 1, 2) : index, index, index, index
    %1:2 = affine.parallel (%arg2) = (-3) to (2) reduce ("andi", "muli") -> (i1, i1) {
      %false = arith.constant false
      affine.yield %arg1, %false : i1, i1
    }
    %2 = arith.maxsi %1#0, %1#0 : i1
    %3 = math.ipowi %2, %1#0 : i1
    %4 = arith.select %3, %arg0, %0#1 : index
    %5 = arith.subi %0#1, %4 : index
    return %5, %0#0, %0#2, %0#3, %1#1, %3 : index, index, index, index, i1, i1
  }
}
