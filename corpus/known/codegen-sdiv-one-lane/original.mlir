module {
  func.func @f0(%arg0: f80, %arg1: index) -> (f80, bf16, i1, f80, i1) {
    %0 = call @f1() : () -> f80
    %1 = arith.bitcast %0 : f80 to f80
    %2:2 = call @f4(%arg0) : (f80) -> (bf16, i1)
    %3:2 = call @f3(%2#0, %arg1) : (bf16, index) -> (bf16, index)
    %4 = call @f2(%3#0) : (bf16) -> bf16
    %5 = arith.bitcast %4 : bf16 to bf16
    %6 = arith.fptosi %0 : f80 to i1
    return %1, %5, %6, %0, %2#1 : f80, bf16, i1, f80, i1
  }
  func.func @f1() -> f80 {
    %cst = arith.constant -1.000000e+00 : f80
    %0 = arith.bitcast %cst : f80 to f80
    %1 = arith.bitcast %0 : f80 to f80
    %2 = arith.bitcast %1 : f80 to f80
    return %2 : f80
  }
  func.func @f2(%arg0: bf16) -> bf16 {
    %0 = arith.bitcast %arg0 : bf16 to bf16
    %1 = arith.bitcast %0 : bf16 to bf16
    %2 = arith.bitcast %1 : bf16 to bf16
    return %2 : bf16
  }
  func.func @f3(%arg0: bf16, %arg1: index) -> (bf16, index) {
    %0 = arith.bitcast %arg0 : bf16 to bf16
    %1 = arith.bitcast %0 : bf16 to bf16
    %2 = arith.addi %arg1, %arg1 : index
    return %1, %2 : bf16, index
  }
  func.func @f4(%arg0: f80) -> (bf16, i1) {
    %cst = arith.constant -9.183550e-41 : bf16
    %0 = arith.bitcast %cst : bf16 to bf16
    %1 = arith.bitcast %arg0 : f80 to f80
    %2 = arith.fptoui %1 : f80 to i1
    return %0, %2 : bf16, i1
  }
  func.func @f5(%arg0: vector<3x1xi33>, %arg1: vector<3x1xi33>, %arg2: vector<3x1xi33>, %arg3: i33) -> (vector<3x1xi33>, i33, vector<3x1xi33>) {
    %cst = arith.constant dense<[[-1], [-4], [2147483647]]> : vector<3x1xi33>
    %0 = arith.subi %arg0, %cst : vector<3x1xi33>
    %c-4294967294_i33 = arith.constant -4294967294 : i33
    %c-4294967295_i33 = arith.constant -4294967295 : i33
    %c2267781702_i33 = arith.constant 2267781702 : i33
    %cst_0 = arith.constant dense<[[1815421549], [0], [9]]> : vector<3x1xi33>
    %1 = arith.divsi %cst_0, %arg0 exact : vector<3x1xi33>
    %2 = arith.muli %0, %0 : vector<3x1xi33>
    %3:3 = scf.for unsigned %arg4 = %c-4294967294_i33 to %c-4294967295_i33 step %c2267781702_i33 iter_args(%arg5 = %1, %arg6 = %arg0, %arg7 = %2) -> (vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>)  : i33 {
      %true = arith.constant true
      %cst_1 = arith.constant dense<[[-1], [-1], [3]]> : vector<3x1xi33>
      %7:3 = scf.if %true -> (vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>) {
        %8:3 = scf.if %true -> (vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>) {
          scf.yield %0, %arg6, %arg2 : vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>
        } else {
          scf.yield %2, %arg5, %arg0 : vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>
        }
        scf.yield %arg1, %8#2, %8#2 : vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>
      } else {
        scf.yield %cst_1, %arg0, %2 : vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>
      }
      scf.yield %7#2, %arg5, %arg2 : vector<3x1xi33>, vector<3x1xi33>, vector<3x1xi33>
    }
    %4 = arith.muli %0, %3#1 : vector<3x1xi33>
    %5 = arith.divui %arg3, %arg3 : i33
    %6 = arith.muli %5, %arg3 : i33
    return %4, %6, %3#0 : vector<3x1xi33>, i33, vector<3x1xi33>
  }
  func.func @f6() -> vector<1xf80> {
    %cst = arith.constant dense<2.500000e+00> : vector<1xbf16>
    %0 = arith.extf %cst : vector<1xbf16> to vector<1xf80>
    return %0 : vector<1xf80>
  }
}
