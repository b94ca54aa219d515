// RUN: mlir-opt %s --canonicalize > /dev/null

// Folding an empty vector.mask with an all-true mask and a passthru does not crash.
func.func @all_set(%v: vector<2xi16>) -> vector<2xi16> {
  %all = arith.constant dense<true> : vector<2xi1>
  %r = vector.mask %all, %v { vector.yield %v : vector<2xi16> } : vector<2xi1> -> vector<2xi16>
  return %r : vector<2xi16>
}
