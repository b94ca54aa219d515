// RUN: mlir-opt %s --canonicalize > /dev/null

// Folding a bitcast of a splat of index elements does not crash.
func.func @lanes() -> vector<3xi64> {
  %sevens = arith.constant dense<7> : vector<3xindex>
  %bits = vector.bitcast %sevens : vector<3xindex> to vector<3xi64>
  return %bits : vector<3xi64>
}
