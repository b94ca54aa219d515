#map = affine_map<()[s0, s1] -> (-s0 + s1)>
#map1 = affine_map<()[s0, s1] -> ((-s0 + s1) * (-s0 + s1))>
#map2 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: memref<i8>, %arg1: i8, %arg2: index, %arg3: index) {
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map()[%arg2, %arg3]
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %1 = affine.apply #map()[%arg2, %arg3]
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %2 = affine.apply #map()[%arg2, %arg3]
    %3 = affine.apply #map1()[%arg2, %arg3]
    scf.for %arg4 = %c0 to %3 step %c1_0 {
      %4:2 = affine.delinearize_index %arg4 into (%0, %1) : index, index
      %5 = affine.apply #map2(%4#1)[%arg2]
      %6 = affine.apply #map2(%4#0)[%arg2]
      memref.store %arg1, %arg0[] : memref<i8>
    }
    return
  }
}
