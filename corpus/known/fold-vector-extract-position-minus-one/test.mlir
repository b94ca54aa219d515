// RUN: mlir-opt %s --canonicalize > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f() -> i8 {
  %cst = arith.constant dense<[1, 2]> : vector<2xi8>
  %c-1 = arith.constant -1 : index
  %0 = vector.extract %cst[%c-1] : i8 from vector<2xi8>
  return %0 : i8
}
