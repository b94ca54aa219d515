func.func @f() -> i32 {
  %i = arith.constant 0 : index
  %no = arith.constant 0 : i32
  %yes = arith.constant 1 : i32
  %0 = scf.index_switch %i -> i32
  case 4294967296 {
    scf.yield %yes : i32
  }
  default {
    scf.yield %no : i32
  }
  return %0 : i32
}
