// firfuzz-opt has the dialects of fir-opt and of mlir-opt together.
// RUN: firfuzz-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @both
// CHECK-NEXT: ub.poison : i32
// CHECK-NEXT: return
func.func @both() -> i32 {
  %poison = ub.poison : i32
  %same = fir.convert %poison : (i32) -> i32
  return %same : i32
}
