// RUN: mlir-opt %s | mlir-opt -o /dev/null

// The printed form of a vector.mask with two results must parse again.

func.func @f(%a: i8, %b: i8, %mask: vector<1xi1>) {
  %0:2 = vector.mask %mask { vector.yield %a, %b : i8, i8 } : vector<1xi1> -> (i8, i8)
  return
}
