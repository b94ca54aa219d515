module {
  func.func @f0(%arg0: bf16, %arg1: i3) -> (bf16, i3) {
    %0 = math.erfc %arg0 : bf16
    %1 = math.ctpop %arg1 : i3
    %2 = arith.bitcast %1 : i3 to i3
    %3 = math.ipowi %2, %2 : i3
    return %0, %3 : bf16, i3
  }
  func.func @f1(%arg0: i3, %arg1: i3, %arg2: i3) -> (i3, i3) {
    %0 = arith.maxui %arg1, %arg2 : i3
    %1 = arith.minsi %arg1, %0 : i3
    %2 = arith.maxsi %0, %1 : i3
    %3 = arith.maxsi %2, %arg0 : i3
    return %3, %0 : i3, i3
  }
  func.func @f2(%arg0: i1, %arg1: i16, %arg2: f32) -> (f32, i1, f32) {
    %cst = arith.constant 0x7FC00000 : f32
    %0 = math.floor %cst : f32
    %1 = math.round %0 fastmath<fast> : f32
    %false = arith.constant false
    %c4_i16 = arith.constant 4 : i16
    %2 = arith.cmpi sle, %c4_i16, %arg1 : i16
    %3 = arith.cmpi uge, %arg0, %2 : i1
    %4 = arith.xori %false, %3 : i1
    %c15_i16 = arith.constant 15 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %c-1_i16 = arith.constant -1 : i16
    %5 = arith.xori %c32767_i16, %c-1_i16 : i16
    %6 = arith.cmpi uge, %5, %c15_i16 : i16
    %true = arith.constant true
    %7 = arith.xori %4, %true : i1
    %8 = arith.ori %6, %7 : i1
    %9 = arith.xori %4, %8 : i1
    %10 = math.ceil %arg2 fastmath<contract> : f32
    return %1, %9, %10 : f32, i1, f32
  }
}
