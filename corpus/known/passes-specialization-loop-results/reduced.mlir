#map = affine_map<(d0) -> (8, d0 + 3)>
module {
  func.func @f(%arg0: memref<10xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: i8, %arg5: index) {
    %0 = affine.min #map(%arg3)
    %1 = scf.for %arg6 = %arg5 to %0 step %arg3 iter_args(%arg7 = %arg4) -> (i8) {
      scf.yield %arg1 : i8
    }
    memref.store %1, %arg0[%arg2] : memref<10xi8>
    return
  }
}
