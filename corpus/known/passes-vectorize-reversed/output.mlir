#map = affine_map<(d0) -> (-d0 + 6)>
module {
  func.func @f(%arg0: memref<7xi8> {llvm.noalias}, %arg1: memref<5x5xi8>, %arg2: index) {
    affine.for %arg3 = 0 to 5 step 4 {
      %0 = affine.apply #map(%arg3)
      %1 = ub.poison : i8
      %2 = vector.transfer_read %arg0[%0], %1 : memref<7xi8>, vector<4xi8>
      vector.transfer_write %2, %arg1[%arg2, %arg3] : vector<4xi8>, memref<5x5xi8>
    }
    return
  }
}
