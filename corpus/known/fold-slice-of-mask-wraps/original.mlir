#map = affine_map<(d0) -> (d0, 0)>
#map1 = affine_map<()[s0, s1] -> (0)>
#map2 = affine_map<(d0, d1)[s0] -> (d0 * -2, d1 + d0 * -2 + s0)>
#map3 = affine_map<()[s0] -> (s0)>
#map4 = affine_map<(d0) -> (0, d0 + 7)>
#map5 = affine_map<(d0)[s0] -> (d0, ((s0 ceildiv 2) floordiv 4) * -6, 3)>
#map6 = affine_map<(d0)[s0] -> (d0 * -8, s0 + 6, 6)>
#map7 = affine_map<(d0, d1) -> (d0, d1 * 6)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1 mod 8 - 4, d2 * -4)>
#map9 = affine_map<(d0, d1, d2)[s0] -> (s0, d0, d1 + d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xindex>) -> (vector<1xi1>, vector<3xi1>), sym_name = "f0"}> ({
  ^bb0(%arg0: vector<2xindex>):
    %24 = "vector.extract"(%arg0) <{static_position = array<i64: 1>}> : (vector<2xindex>) -> index
    %25 = "vector.create_mask"(%24) : (index) -> vector<4xi1>
    %26 = "vector.extract_strided_slice"(%25) <{offsets = [1], sizes = [3], strides = [1]}> : (vector<4xi1>) -> vector<3xi1>
    %27 = "vector.extract_strided_slice"(%26) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3xi1>) -> vector<1xi1>
    "func.return"(%27, %26) : (vector<1xi1>, vector<3xi1>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (index, index, index, index), sym_name = "f1"}> ({
    %0 = "arith.constant"() <{value = -443253818427906936 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "affine.max"(%1) <{map = #map}> : (index) -> index
    %3 = "arith.constant"() <{value = 2147483648 : index}> : () -> index
    %4 = "affine.max"(%2, %3) <{map = #map1}> : (index, index) -> index
    %5 = "arith.constant"() <{value = -1 : index}> : () -> index
    %6 = "affine.max"(%0, %4, %5) <{map = #map2}> : (index, index, index) -> index
    %7 = "affine.max"(%6) <{map = #map3}> : (index) -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "arith.constant"() <{value = -2147483647 : index}> : () -> index
    %10 = "arith.constant"() <{value = -9223372036854775807 : index}> : () -> index
    %11 = "arith.constant"() <{value = -1 : index}> : () -> index
    %12 = "affine.max"(%11) <{map = #map4}> : (index) -> index
    %13 = "arith.constant"() <{value = 9 : index}> : () -> index
    %14 = "arith.constant"() <{value = -1 : index}> : () -> index
    %15 = "affine.max"(%13, %14) <{map = #map5}> : (index, index) -> index
    %16 = "affine.max"(%12, %15) <{map = #map6}> : (index, index) -> index
    %17 = "affine.max"(%10, %16) <{map = #map7}> : (index, index) -> index
    %18 = "affine.max"(%8, %9, %17) <{map = #map8}> : (index, index, index) -> index
    %19 = "arith.constant"() <{value = 1415332037740500317 : index}> : () -> index
    %20 = "arith.constant"() <{value = 1415332037740500318 : index}> : () -> index
    %21 = "arith.constant"() <{value = 4294967297 : index}> : () -> index
    %22 = "arith.constant"() <{value = 4611686018427387904 : index}> : () -> index
    %23 = "affine.max"(%20, %21, %22, %19) <{map = #map9}> : (index, index, index, index) -> index
    "func.return"(%7, %18, %23, %4) : (index, index, index, index) -> ()
  }) : () -> ()
}) : () -> ()
