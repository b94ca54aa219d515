func.func @f(%init: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%init) -> i32 {
    %one = arith.constant 1 : i32
    scf.reduce(%one : i32) {
    ^bb0(%a: i32, %b: i32):
      %0 = arith.addi %a, %b : i32
      scf.reduce.return %0 : i32
    }
  }
  cf.br ^exit(%sum : i32)
^exit(%result: i32):
  return %result : i32
}
