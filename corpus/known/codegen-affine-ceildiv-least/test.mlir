// RUN: mlir-opt %s --lower-affine --convert-to-llvm | mlir-runner --entry-point-result=i64 | FileCheck %s

// INT64_MIN ceildiv 2 is negative.

// CHECK: {{^}}-4611686018427387904{{$}}
func.func @ceildiv(%n: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 ceildiv 2)>(%n)
  return %0 : index
}
func.func @main() -> i64 {
  %min = arith.constant -9223372036854775808 : index
  %0 = call @ceildiv(%min) : (index) -> index
  %1 = arith.index_cast %0 : index to i64
  return %1 : i64
}
