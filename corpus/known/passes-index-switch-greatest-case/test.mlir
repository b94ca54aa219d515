// RUN: mlir-opt %s | mlir-opt -o /dev/null

// The greatest 64-bit integer is a valid case, and is not a duplicate of 0.

func.func @f(%i: index) {
  scf.index_switch %i
  case 0 {
    scf.yield
  }
  case 9223372036854775807 {
    scf.yield
  }
  default {
  }
  return
}
