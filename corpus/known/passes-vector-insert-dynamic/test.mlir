// RUN: prlimit --data=900000000 mlir-opt %s --convert-vector-to-llvm > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: vector<1xi8>, %arg1: vector<1x1x1xi8>, %arg2: index) -> vector<1x1x1xi8> {
  %0 = vector.insert %arg0, %arg1 [%arg2, 0] : vector<1xi8> into vector<1x1x1xi8>
  return %0 : vector<1x1x1xi8>
}
