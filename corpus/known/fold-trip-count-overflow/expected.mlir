module {
  func.func @f() -> i8 {
    %c-64_i8 = arith.constant -64 : i8
    %c64_i8 = arith.constant 64 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg0 = %c-64_i8 to %c64_i8 step %c1_i8 iter_args(%arg1 = %c-64_i8) -> (i8)  : i8 {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}
