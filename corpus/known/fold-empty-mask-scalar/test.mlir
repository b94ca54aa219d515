// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// A vector mask must not become the condition of a select between scalars.

func.func @scalar(%m: vector<3xi1>, %a: f32, %b: f32) -> f32 {
  %r = vector.mask %m, %b { vector.yield %a : f32 } : vector<3xi1> -> f32
  return %r : f32
}
