func.func private @g(index, index)
func.func @f(%m: memref<2xi8>, %x: i8) {
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      func.call @g(%i, %j) : (index, index) -> ()
      affine.store %x, %m[%j] : memref<2xi8>
    }
  }
  return
}
