module {
  func.func @f(%arg0: vector<2xi1>, %arg1: vector<2xf32>) -> f32 {
    %0 = llvm.mlir.constant(dense<0x7F800000> : vector<2xf32>) : vector<2xf32>
    %1 = llvm.select %arg0, %arg1, %0 : vector<2xi1>, vector<2xf32>
    %2 = llvm.intr.vector.reduce.fminimum(%1) : (vector<2xf32>) -> f32
    return %2 : f32
  }
}
