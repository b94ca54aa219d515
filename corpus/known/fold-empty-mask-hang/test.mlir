// RUN: timeout 20 mlir-opt %s --convert-to-llvm > /dev/null

// An empty vector.mask with no results must not make the conversion loop
// forever.

func.func @f(%arg0: vector<1xi1>) {
  vector.mask %arg0 { vector.yield } : vector<1xi1>
  return
}
