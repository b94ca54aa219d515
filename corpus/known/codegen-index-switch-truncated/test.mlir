// RUN: mlir-opt %s --convert-scf-to-cf --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// CHECK: {{^}}0{{$}}
func.func @is_zero(%i: index) -> i32 {
  %no = arith.constant 0 : i32
  %yes = arith.constant 1 : i32
  %0 = scf.index_switch %i -> i32
  case 0 {
    scf.yield %yes : i32
  }
  default {
    scf.yield %no : i32
  }
  return %0 : i32
}
func.func @main() -> i32 {
  %i = arith.constant 4294967296 : index
  %0 = call @is_zero(%i) : (index) -> i32
  return %0 : i32
}
