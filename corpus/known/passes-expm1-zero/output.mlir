module {
  func.func @f() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.intr.exp(%cst) : (f32) -> f32
    %2 = llvm.fsub %1, %0 : f32
    return %2 : f32
  }
}
