#map = affine_map<()[s0] -> (s0 * 3 + 6)>
#map1 = affine_map<()[s0, s1, s2] -> (s0 * 3 + s1 + (s1 + s2) ceildiv 6)>
#map2 = affine_map<()[s0] -> (s0 * 2 - (s0 floordiv 4) * 8)>
#map3 = affine_map<()[s0, s1] -> ((s0 * 2 - (s0 floordiv 4) * 8) floordiv s1)>
#map4 = affine_map<()[s0, s1] -> ((s0 * 2 - (s0 floordiv 4) * 8) mod s1)>
#map5 = affine_map<(d0, d1) -> (d0 + d1 floordiv 3 + 6)>
#map6 = affine_map<(d0)[s0, s1] -> (-d0 - s0 * 3 + s1)>
#map7 = affine_map<(d0, d1) -> (d0 + d1)>
#map8 = affine_map<(d0, d1) -> (2, (d1 - 3) floordiv 2)>
#map9 = affine_map<(d0) -> (d0 * -8)>
#map10 = affine_map<(d0, d1) -> (d0 * 8 + d1 * 2 + 12, 7, 8)>
#map11 = affine_map<()[s0, s1] -> (s1 floordiv (s0 * 24))>
#map12 = affine_map<()[s0, s1] -> ((s1 mod (s0 * 24)) floordiv (s0 * 6))>
#map13 = affine_map<()[s0, s1] -> (((s1 mod (s0 * 24)) mod (s0 * 6)) floordiv 6)>
#map14 = affine_map<()[s0, s1] -> (((s1 mod (s0 * 24)) mod (s0 * 6)) mod 6)>
#map15 = affine_map<()[s0] -> (s0 * -6 + 8, s0 * -6 + 8)>
#set = affine_set<()[s0, s1, s2, s3] : (s0 * -4 - s1 + (s2 * 2 - (s2 floordiv 4) * 8) mod s3 + (s2 * 2 - (s2 floordiv 4) * 8) floordiv s3 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index, index, index) {
    %0 = affine.apply #map()[%arg0]
    %1 = affine.apply #map1()[%arg0, %0, %arg1]
    return %0, %1, %0, %0, %0 : index, index, index, index, index
  }
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index, index, index) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = affine.apply #map2()[%arg0]
    %1 = arith.andi %0, %c3 : index
    %2 = arith.addi %1, %c1 : index
    %3 = affine.apply #map3()[%arg0, %2]
    %4 = affine.apply #map4()[%arg0, %2]
    %5 = affine.max #map5(%4, %0)
    %6 = affine.min #map6(%arg1)[%5, %3]
    %7 = affine.max #map7(%0, %6)
    %8 = affine.min #map8(%c2, %arg0)
    %9:2 = affine.if #set()[%5, %8, %arg0, %2] -> (index, index) {
      affine.yield %8, %8 : index, index
    } else {
      %16 = affine.max #map9(%arg2)
      affine.yield %8, %16 : index, index
    }
    %10 = affine.max #map10(%0, %9#1)
    %11 = affine.apply #map11()[%c1, %10]
    %12 = affine.apply #map12()[%c1, %10]
    %13 = affine.apply #map13()[%c1, %10]
    %14 = affine.apply #map14()[%c1, %10]
    %15 = affine.min #map15()[%11]
    return %7, %12, %15, %9#0, %13, %14 : index, index, index, index, index, index
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32, %arg4: f32) -> (f32, f32, f32) {
    %cst = arith.constant 1.000000e-01 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    return %cst_0, %cst_0, %cst : f32, f32, f32
  }
}
