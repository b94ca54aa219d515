func.func @f(%x: i8) {
  %m = memref.alloc() : memref<1xi8>
  affine.store %x, %m[0] : memref<1xi8>
  memref.dealloc %m : memref<1xi8>
  return
}
