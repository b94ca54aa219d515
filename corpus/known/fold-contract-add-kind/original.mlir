#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> ()>
module {
  func.func @f0() -> (i128, i128) {
    %c-1_i128 = arith.constant -1 : i128
    %c1_i128 = arith.constant 1 : i128
    %0 = arith.divui %c-1_i128, %c1_i128 exact : i128
    %c549755813889_i128 = arith.constant 549755813889 : i128
    %1 = arith.remsi %0, %c549755813889_i128 : i128
    %c9671406556917033397649409_i128 = arith.constant 9671406556917033397649409 : i128
    %2 = arith.remui %1, %c9671406556917033397649409_i128 : i128
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %3 = arith.remui %2, %c170141183460469231731687303715884105727_i128 : i128
    %c40_i128 = arith.constant 40 : i128
    %4 = arith.shrsi %3, %c40_i128 exact : i128
    return %1, %4 : i128, i128
  }
  func.func @f1() -> (i3, i3) {
    %c1_i3 = arith.constant 1 : i3
    %c0_i3 = arith.constant 0 : i3
    %0 = arith.maxui %c1_i3, %c0_i3 : i3
    %c0_i3_0 = arith.constant 0 : i3
    %1 = arith.maxui %0, %c0_i3_0 : i3
    %c-1_i3 = arith.constant -1 : i3
    %2 = arith.maxui %c-1_i3, %1 : i3
    return %2, %1 : i3, i3
  }
  func.func @f2(%arg0: vector<3x1xi1>) -> (i3, i3, vector<2x1xi3>) {
    %c0 = arith.constant 0 : index
    %0 = arith.index_castui %c0 : index to i3
    %1 = math.cttz %0 : i3
    %cst = arith.constant dense<2> : vector<3xi3>
    %cst_0 = arith.constant dense<-4> : vector<3x1xi3>
    %2 = math.ctpop %cst_0 : vector<3x1xi3>
    %cst_1 = arith.constant dense<0> : vector<3xi3>
    %cst_2 = arith.constant dense<3> : vector<1xi3>
    %c2 = arith.constant 2 : index
    %c4095 = arith.constant 4095 : index
    %c3 = arith.constant 3 : index
    %3 = arith.andi %c4095, %c3 : index
    %4 = vector.create_mask %c2, %3 : vector<1x3xi1>
    %5 = vector.mask %4 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %2, %cst_1, %cst_2 : vector<3x1xi3>, vector<3xi3> into vector<1xi3> } : vector<1x3xi1> -> vector<1xi3>
    %cst_3 = arith.constant dense<-1> : vector<1xi3>
    %6 = arith.addi %5, %cst_3 : vector<1xi3>
    %cst_4 = arith.constant dense<-4> : vector<3x1xi3>
    %cst_5 = arith.constant dense<1> : vector<3xi3>
    %7 = vector.mask %arg0 { vector.contract {indexing_maps = [#map1, #map3, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %6, %cst_4, %cst_5 : vector<1xi3>, vector<3x1xi3> into vector<3xi3> } : vector<3x1xi1> -> vector<3xi3>
    %c-1_i3 = arith.constant -1 : i3
    %8 = vector.contract {indexing_maps = [#map4, #map4, #map5], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %cst, %7, %c-1_i3 : vector<3xi3>, vector<3xi3> into i3
    %cst_6 = arith.constant dense<[[3], [-4]]> : vector<2x1xi3>
    %cst_7 = arith.constant dense<[[-1], [-2]]> : vector<2x1xi3>
    %9 = math.ipowi %cst_6, %cst_7 : vector<2x1xi3>
    %cst_8 = arith.constant dense<[0, -4]> : vector<2xi3>
    %cst_9 = arith.constant dense<3> : vector<1xi3>
    %10 = vector.constant_mask [1, 2] : vector<1x2xi1>
    %11 = vector.mask %10 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<and>} %9, %cst_8, %cst_9 : vector<2x1xi3>, vector<2xi3> into vector<1xi3> } : vector<1x2xi1> -> vector<1xi3>
    %cst_10 = arith.constant dense<2> : vector<1xi3>
    %12 = arith.addi %11, %cst_10 : vector<1xi3>
    %cst_11 = arith.constant dense<3> : vector<1x1xi3>
    %cst_12 = arith.constant dense<0> : vector<1x1xi3>
    %cst_13 = arith.constant dense<-1> : vector<1xi3>
    %13 = vector.contract {indexing_maps = [#map3, #map3, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<or>} %cst_11, %cst_12, %cst_13 : vector<1x1xi3>, vector<1x1xi3> into vector<1xi3>
    %cst_14 = arith.constant dense<-2> : vector<1xi3>
    %14 = arith.addi %13, %cst_14 : vector<1xi3>
    %c0_i3 = arith.constant 0 : i3
    %15 = arith.bitcast %c0_i3 : i3 to i3
    %16 = vector.constant_mask [1] : vector<1xi1>
    %17 = vector.mask %16 { vector.contract {indexing_maps = [#map4, #map4, #map5], iterator_types = ["reduction"], kind = #vector.kind<mul>} %12, %14, %15 : vector<1xi3>, vector<1xi3> into i3 } : vector<1xi1> -> i3
    %c0_i3_15 = arith.constant 0 : i3
    %18 = arith.addi %17, %c0_i3_15 : i3
    %19 = arith.addi %8, %18 : i3
    return %1, %19, %9 : i3, i3, vector<2x1xi3>
  }
}
