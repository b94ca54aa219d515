module {
  func.func @f(%arg0: i32) {
    %0 = affine.parallel (%arg1) = (0) to (0) reduce ("muli") -> (i32) {
      %1 = ub.poison : index
      %2:2 = affine.parallel (%arg2) = (symbol(%1) - 4) to (symbol(%1) - 2) reduce ("andi", "addi") -> (i32, i32) {
        affine.yield %arg0, %arg0 : i32, i32
      }
      affine.yield %2#1 : i32
    }
    return
  }
}
