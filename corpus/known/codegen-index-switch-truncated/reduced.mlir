func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
  %0 = scf.index_switch %arg2 -> i32 
  case -4294967297 {
    scf.yield %arg0 : i32
  }
  default {
    scf.yield %arg1 : i32
  }
  return %0 : i32
}
