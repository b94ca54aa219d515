module {
  func.func @f(%arg0: i32) -> i32 {
    %0 = ub.poison : index
    %1 = affine.parallel (%arg1) = (0) to (0) reduce ("addi") -> (i32) {
      %2 = affine.parallel (%arg2) = (symbol(%0)) to (symbol(%0) + 2) reduce ("addi") -> (i32) {
        affine.yield %arg0 : i32
      }
      affine.yield %2 : i32
    }
    return %1 : i32
  }
}
