// RUN: mlir-opt %s --optimize-allocation-liveness | mlir-opt -o /dev/null

// A realloc must not be moved after a use of its result.

func.func @f() {
  %a = memref.alloc() : memref<4xi8>
  %b = memref.realloc %a : memref<4xi8> to memref<8xi8>
  memref.dealloc %b : memref<8xi8>
  return
}
