func.func @f(%m: memref<8xi8>, %init: i8) -> i8 {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %0 = affine.load %m[%j] : memref<8xi8>
      %1 = affine.load %m[%j] : memref<8xi8>
      func.call @use(%0, %1) : (i8, i8) -> ()
    }
  }
  %last = affine.for %i = 0 to 8 iter_args(%x = %init) -> (i8) {
    %0 = affine.load %m[%i] : memref<8xi8>
    affine.yield %0 : i8
  }
  return %last : i8
}
func.func private @use(i8, i8)
