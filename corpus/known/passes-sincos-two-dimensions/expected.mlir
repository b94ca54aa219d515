module {
  func.func @f(%arg0: vector<2x3xf32>) -> (vector<2x3xf32>, vector<2x3xf32>) {
    %0 = vector.extract %arg0[0] : vector<3xf32> from vector<2x3xf32>
    %1 = vector.extract %arg0[1] : vector<3xf32> from vector<2x3xf32>
    %2 = llvm.intr.sincos(%0) : (vector<3xf32>) -> !llvm.struct<(vector<3xf32>, vector<3xf32>)>
    %3 = llvm.extractvalue %2[0] : !llvm.struct<(vector<3xf32>, vector<3xf32>)> 
    %4 = llvm.extractvalue %2[1] : !llvm.struct<(vector<3xf32>, vector<3xf32>)> 
    %5 = llvm.intr.sincos(%1) : (vector<3xf32>) -> !llvm.struct<(vector<3xf32>, vector<3xf32>)>
    %6 = llvm.extractvalue %5[0] : !llvm.struct<(vector<3xf32>, vector<3xf32>)> 
    %7 = llvm.extractvalue %5[1] : !llvm.struct<(vector<3xf32>, vector<3xf32>)> 
    %8 = vector.insert %3, %arg0 [0] : vector<3xf32> into vector<2x3xf32>
    %9 = vector.insert %6, %8 [1] : vector<3xf32> into vector<2x3xf32>
    %10 = vector.insert %4, %arg0 [0] : vector<3xf32> into vector<2x3xf32>
    %11 = vector.insert %7, %10 [1] : vector<3xf32> into vector<2x3xf32>
    return %9, %11 : vector<2x3xf32>, vector<2x3xf32>
  }
}
