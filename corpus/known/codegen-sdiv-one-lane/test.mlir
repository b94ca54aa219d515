// RUN: mlir-opt %s --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// 2 divided by -2 is -1. The bug shows on an x86-64 host; the code for AArch64
// sign-extends the divisor.

// CHECK: {{^}}-1{{$}}
func.func @divide(%m: vector<1xi33>) -> vector<1xi33> {
  %n = arith.constant dense<2> : vector<1xi33>
  %0 = arith.divsi %n, %m : vector<1xi33>
  return %0 : vector<1xi33>
}
func.func @main() -> i32 {
  %m = arith.constant dense<-2> : vector<1xi33>
  %0 = call @divide(%m) : (vector<1xi33>) -> vector<1xi33>
  %1 = vector.extract %0[0] : i33 from vector<1xi33>
  %2 = arith.trunci %1 : i33 to i32
  return %2 : i32
}
