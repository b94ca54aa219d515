module {
  func.func @f0() -> (index, index) {
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    %0 = arith.shrsi %c1, %c64 : index
    %1 = arith.shrsi %0, %c1 exact : index
    %2 = arith.shrsi %1, %1 exact : index
    return %2, %0 : index, index
  }
  func.func @f1(%arg0: i1, %arg1: i1, %arg2: f80) -> (i1, f80, f80) {
    %0 = scf.if %arg0 -> (i1) {
      scf.yield %arg0 : i1
    } else {
      scf.yield %arg1 : i1
    }
    %1 = arith.muli %0, %0 overflow<nsw, nuw> : i1
    %2 = arith.muli %0, %1 overflow<nsw, nuw> : i1
    %3:2 = scf.if %arg0 -> (f80, f80) {
      %4 = arith.muli %1, %arg0 overflow<nsw, nuw> : i1
      %5 = arith.muli %arg0, %arg0 overflow<nsw, nuw> : i1
      %6 = arith.muli %4, %5 overflow<nsw, nuw> : i1
      %cst = arith.constant 2.000000e+00 : f80
      %7 = scf.if %6 -> (f80) {
        %cst_0 = arith.constant 0x7FFFC000000000000000 : f80
        scf.yield %cst_0 : f80
      } else {
        scf.yield %arg2 : f80
      }
      scf.yield %7, %7 : f80, f80
    } else {
      scf.yield %arg2, %arg2 : f80, f80
    }
    return %2, %3#1, %3#0 : i1, f80, f80
  }
  func.func @f2(%arg0: f128, %arg1: f128, %arg2: f128, %arg3: f32) -> (f128, f32, f128, f32) {
    %cst = arith.constant -3.000000e+00 : f128
    %0 = arith.divf %arg1, %cst : f128
    %1 = arith.divf %arg0, %0 : f128
    %cst_0 = arith.constant 1.000000e+00 : f128
    %2 = arith.divf %cst_0, %cst_0 : f128
    %3 = arith.divf %0, %2 : f128
    %4 = arith.divf %3, %arg2 : f128
    %5 = arith.divf %1, %4 : f128
    %cst_1 = arith.constant 1.000000e+00 : f32
    %6 = arith.divf %cst_1, %arg3 : f32
    %7 = arith.divf %6, %cst_1 : f32
    return %5, %7, %0, %6 : f128, f32, f128, f32
  }
}
