#map = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: memref<4xi8> {llvm.noalias}) {
    affine.for %arg2 = 0 to 4 step 4 {
      %0 = affine.apply #map(%arg2)
      %1 = ub.poison : i8
      %2 = vector.transfer_read %arg1[%0], %1 : memref<4xi8>, vector<4xi8>
      vector.transfer_write %2, %arg0[%arg2] : vector<4xi8>, memref<4xi8>
    }
    return
  }
}
