module {
  func.func @f0(%arg0: i128, %arg1: index, %arg2: index) -> (i128, i128) {
    %c-4294967296_i128 = arith.constant -4294967296 : i128
    %0 = affine.parallel (%arg3) = (-3) to (-2) step (2) reduce ("addi") -> (i128) {
      %2:2 = affine.parallel (%arg4) = (2) to (3) step (2) reduce ("addi", "andi") -> (i128, i128) {
        %3:2 = affine.parallel (%arg5) = (symbol(%arg1) * 3 + symbol(%arg2) * 3 + 9223372036854775807) to (symbol(%arg1) * 3 + symbol(%arg2) * 3 - 9223372036854775804) step (2) reduce ("ori", "addi") -> (i128, i128) {
          affine.yield %c-4294967296_i128, %c-4294967296_i128 : i128, i128
        }
        affine.yield %arg0, %3#1 : i128, i128
      }
      affine.yield %2#1 : i128
    }
    %1:2 = affine.parallel (%arg3) = (2) to (5) reduce ("muli", "addi") -> (i128, i128) {
      affine.yield %0, %0 : i128, i128
    }
    return %0, %1#1 : i128, i128
  }
}
