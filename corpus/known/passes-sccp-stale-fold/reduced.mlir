func.func @f(%n: index, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %zero, %last = %zero) -> (i32, i32) {
    %sum = arith.addi %x, %y : i32
    %same = arith.subi %sum, %y : i32
    scf.yield %one, %same : i32, i32
  }
  return %r#1 : i32
}
