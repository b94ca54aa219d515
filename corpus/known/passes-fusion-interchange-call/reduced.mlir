func.func private @g(memref<2xi8>)
func.func @f(%m: memref<2xi8>, %x: i8) {
  // Without a second loop nest, the pass changes nothing.
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      func.call @g(%m) : (memref<2xi8>) -> ()
      affine.store %x, %m[%j] : memref<2xi8>
    }
  }
  return
}
