func.func @caller(%m: memref<i8>, %x: i8) {
  return
}
