func.func @f(%m: memref<2xi8, strided<[?]>>) {
  %cast = memref.cast %m : memref<2xi8, strided<[?]>> to memref<2xi8, strided<[2]>>
  return
}
