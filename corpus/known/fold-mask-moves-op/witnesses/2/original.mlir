#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: vector<2xi8>, %arg1: vector<2x3xi8>, %arg2: vector<3x3xi8>, %arg3: vector<3xi8>, %arg4: i8, %arg5: i1, %arg6: vector<2x3xi8>) -> (i8, vector<3xi8>, i8, vector<3xi8>, i8) {
    %cst = arith.constant dense<16> : vector<3x3xi8>
    %c2_i8 = arith.constant 2 : i8
    %0:3 = scf.while (%arg7 = %c2_i8, %arg8 = %arg3, %arg9 = %arg4) : (i8, vector<3xi8>, i8) -> (vector<3xi8>, i8, vector<3xi8>) {
      %c4_i8 = arith.constant 4 : i8
      %13 = arith.cmpi ne, %arg7, %c4_i8 : i8
      %cst_5 = arith.constant dense<[0, 11, -1]> : vector<3xi8>
      scf.condition(%13) %arg8, %arg7, %cst_5 : vector<3xi8>, i8, vector<3xi8>
    } do {
    ^bb0(%arg7: vector<3xi8>, %arg8: i8, %arg9: vector<3xi8>):
      %c4_i8 = arith.constant 4 : i8
      %13 = arith.cmpi ne, %arg8, %c4_i8 : i8
      %c-1_i8 = arith.constant -1 : i8
      %c1_i8 = arith.constant 1 : i8
      %14 = arith.addi %arg8, %c1_i8 : i8
      scf.yield %14, %arg7, %c-1_i8 : i8, vector<3xi8>, i8
    }
    %1 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "reduction"], kind = #vector.kind<mul>} %arg2, %cst, %0#2 : vector<3x3xi8>, vector<3x3xi8> into vector<3xi8>
    %cst_0 = arith.constant dense<-112> : vector<3xi8>
    %c2_i8_1 = arith.constant 2 : i8
    %2:2 = scf.while (%arg7 = %c2_i8_1, %arg8 = %cst_0, %arg9 = %0#2) : (i8, vector<3xi8>, vector<3xi8>) -> (i8, vector<3xi8>) {
      %c3_i8_5 = arith.constant 3 : i8
      %13 = arith.cmpi ult, %arg7, %c3_i8_5 : i8
      %14 = arith.andi %13, %arg5 : i1
      %cst_6 = arith.constant dense<-1> : vector<3xi8>
      scf.condition(%14) %arg7, %cst_6 : i8, vector<3xi8>
    } do {
    ^bb0(%arg7: i8, %arg8: vector<3xi8>):
      %cst_5 = arith.constant dense<0> : vector<3xi8>
      %c1_i8 = arith.constant 1 : i8
      %13 = arith.addi %arg7, %c1_i8 : i8
      scf.yield %13, %cst_5, %arg8 : i8, vector<3xi8>, vector<3xi8>
    }
    %3 = arith.addi %1, %2#1 : vector<3xi8>
    %cst_2 = arith.constant dense<0> : vector<2x3xi8>
    %c127_i8 = arith.constant 127 : i8
    %c3 = arith.constant 3 : index
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.andi %2#0, %c3_i8 : i8
    %5:3 = scf.while (%arg7 = %4, %arg8 = %c127_i8, %arg9 = %c3) : (i8, i8, index) -> (i8, i8, index) {
      %c4_i8 = arith.constant 4 : i8
      %13 = arith.cmpi ne, %arg7, %c4_i8 : i8
      %false = arith.constant false
      %14 = arith.andi %13, %false : i1
      %c257 = arith.constant 257 : index
      scf.condition(%14) %arg7, %arg8, %c257 : i8, i8, index
    } do {
    ^bb0(%arg7: i8, %arg8: i8, %arg9: index):
      %c8477264471366158662 = arith.constant 8477264471366158662 : index
      %c1_i8 = arith.constant 1 : i8
      %13 = arith.addi %arg7, %c1_i8 : i8
      scf.yield %13, %arg8, %c8477264471366158662 : i8, i8, index
    }
    %c3_3 = arith.constant 3 : index
    %6 = arith.andi %5#2, %c3_3 : index
    %c2 = arith.constant 2 : index
    %7 = vector.create_mask %6, %c2 : vector<2x3xi1>
    %8 = vector.mask %7 { vector.contract {indexing_maps = [#map2, #map2, #map1], iterator_types = ["parallel", "reduction"], kind = #vector.kind<minsi>} %arg6, %cst_2, %arg0 : vector<2x3xi8>, vector<2x3xi8> into vector<2xi8> } : vector<2x3xi1> -> vector<2xi8>
    %9 = arith.addi %8, %arg0 : vector<2xi8>
    %10 = vector.contract {indexing_maps = [#map2, #map3, #map1], iterator_types = ["parallel", "reduction"], kind = #vector.kind<mul>} %arg1, %3, %9 : vector<2x3xi8>, vector<3xi8> into vector<2xi8>
    %cst_4 = arith.constant dense<true> : vector<2xi1>
    %11 = vector.mask %cst_4 { vector.contract {indexing_maps = [#map4, #map4, #map5], iterator_types = ["reduction"], kind = #vector.kind<maxui>} %arg0, %10, %5#1 : vector<2xi8>, vector<2xi8> into i8 } : vector<2xi1> -> i8
    %12 = arith.addi %11, %5#1 : i8
    return %12, %0#0, %0#1, %2#1, %5#0 : i8, vector<3xi8>, i8, vector<3xi8>, i8
  }
  func.func @f1() -> f64 {
    %cst = arith.constant -1.500000e+00 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0:2 = scf.execute_region -> (f64, f64) no_inline {
      %cst_1 = arith.constant 1.000000e+00 : f64
      %1 = math.acosh %cst_1 : f64
      %2 = math.expm1 %1 : f64
      scf.yield %2, %cst_0 : f64, f64
    }
    return %0#1 : f64
  }
  func.func @f2(%arg0: vector<1xi8>, %arg1: vector<2x2x1xi8>, %arg2: vector<1xi8>) -> (i8, vector<1xi8>, vector<1xi8>) {
    %c-3_i8 = arith.constant -3 : i8
    %c2_i8 = arith.constant 2 : i8
    %c127_i8 = arith.constant 127 : i8
    %cst = arith.constant dense<[[[true], [false]], [[true], [false]]]> : vector<2x2x1xi1>
    %0 = vector.mask %cst { vector.multi_reduction <xor>, %arg1, %arg2 [0, 1] : vector<2x2x1xi8> to vector<1xi8> } : vector<2x2x1xi1> -> vector<1xi8>
    %1:3 = scf.for unsigned %arg3 = %c-3_i8 to %c2_i8 step %c127_i8 iter_args(%arg4 = %arg0, %arg5 = %0, %arg6 = %0) -> (vector<1xi8>, vector<1xi8>, vector<1xi8>)  : i8 {
      scf.yield %arg4, %0, %arg4 : vector<1xi8>, vector<1xi8>, vector<1xi8>
    }
    %c32_i8 = arith.constant 32 : i8
    %c1 = arith.constant 1 : index
    %2 = vector.create_mask %c1 : vector<1xi1>
    %3 = vector.mask %2 { vector.multi_reduction <mul>, %1#1, %c32_i8 [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
    return %3, %1#0, %1#2 : i8, vector<1xi8>, vector<1xi8>
  }
}
