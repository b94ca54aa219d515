// A buffer that a pass adds is freed later, even where the input frees its own.

// RUN: firfuzz check %s --passes affine-loop-fusion --oracles interpret | FileCheck %s
// CHECK: @f: tested

func.func @f(%x: i8, %out: memref<3xi8>) {
  %own = memref.alloc() : memref<3xi8>
  affine.for %i = 0 to 3 {
    affine.store %x, %out[%i] : memref<3xi8>
  }
  affine.for %i = 1 to 2 {
    %read = affine.load %out[%i] : memref<3xi8>
  }
  memref.dealloc %own : memref<3xi8>
  return
}
