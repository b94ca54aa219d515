#map = affine_map<()[s0, s1, s2] -> ((-s0 + s1) ceildiv s2)>
#map1 = affine_map<()[s0, s1, s2] -> (((-s0 + s1) ceildiv s2) * ((-s0 + s1) ceildiv s2))>
#map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %0 = affine.apply #map()[%arg0, %arg2, %arg1]
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %1 = affine.apply #map()[%arg0, %arg2, %arg1]
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %2 = affine.apply #map()[%arg0, %arg2, %arg1]
    %3 = affine.apply #map1()[%arg0, %arg2, %arg1]
    scf.for %arg3 = %c0 to %3 step %c1 {
      %4:2 = affine.delinearize_index %arg3 into (%0, %1) : index, index
      %5 = affine.apply #map2(%4#1)[%arg0, %arg1]
      %6 = affine.apply #map2(%4#0)[%arg0, %arg1]
    }
    return
  }
}
