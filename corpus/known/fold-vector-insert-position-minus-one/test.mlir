// RUN: prlimit --data=900000000 mlir-opt %s --canonicalize > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f() -> vector<2xi8> {
  %cst = arith.constant dense<[1, 2]> : vector<2xi8>
  %c3_i8 = arith.constant 3 : i8
  %c-1 = arith.constant -1 : index
  %0 = vector.insert %c3_i8, %cst [%c-1] : i8 into vector<2xi8>
  return %0 : vector<2xi8>
}
