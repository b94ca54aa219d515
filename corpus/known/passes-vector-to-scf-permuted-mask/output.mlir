#map = affine_map<(d0, d1, d2) -> ()>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<()[s0] -> (s0 + 2)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2xi8>, vector<2x3xi1>, index, index, i8) -> vector<3x2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2xi8>, %arg1: vector<2x3xi1>, %arg2: index, %arg3: index, %arg4: i8):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "vector.broadcast"(%arg4) : (i8) -> vector<3x2xi8>
    %2 = "arith.cmpi"(%arg2, %0) <{predicate = 2 : i64}> : (index, index) -> i1
    %3 = "scf.if"(%2) ({
      %34 = "vector.extract"(%arg1) <{static_position = array<i64: 0, 0>}> : (vector<2x3xi1>) -> i1
      %35 = "scf.if"(%34) ({
        %42 = "vector.transfer_read"(%arg0, %arg3, %arg2, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %43 = "vector.extract"(%42) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %44 = "vector.insert"(%43, %1) <{static_position = array<i64: 0, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%44) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%1) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      %36 = "vector.extract"(%arg1) <{static_position = array<i64: 0, 1>}> : (vector<2x3xi1>) -> i1
      %37 = "scf.if"(%36) ({
        %38 = "affine.apply"(%arg3) <{map = #map1}> : (index) -> index
        %39 = "vector.transfer_read"(%arg0, %38, %arg2, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %40 = "vector.extract"(%39) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %41 = "vector.insert"(%40, %35) <{static_position = array<i64: 0, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%41) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%35) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      "scf.yield"(%37) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%1) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %4 = "affine.apply"(%arg2) <{map = #map1}> : (index) -> index
    %5 = "arith.cmpi"(%4, %0) <{predicate = 2 : i64}> : (index, index) -> i1
    %6 = "scf.if"(%5) ({
      %22 = "affine.apply"(%arg2) <{map = #map1}> : (index) -> index
      %23 = "vector.extract"(%arg1) <{static_position = array<i64: 1, 0>}> : (vector<2x3xi1>) -> i1
      %24 = "scf.if"(%23) ({
        %31 = "vector.transfer_read"(%arg0, %arg3, %22, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %32 = "vector.extract"(%31) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %33 = "vector.insert"(%32, %3) <{static_position = array<i64: 1, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%33) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%3) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      %25 = "vector.extract"(%arg1) <{static_position = array<i64: 1, 1>}> : (vector<2x3xi1>) -> i1
      %26 = "scf.if"(%25) ({
        %27 = "affine.apply"(%arg3) <{map = #map1}> : (index) -> index
        %28 = "vector.transfer_read"(%arg0, %27, %22, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %29 = "vector.extract"(%28) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %30 = "vector.insert"(%29, %24) <{static_position = array<i64: 1, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%30) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%24) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      "scf.yield"(%26) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%3) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %7 = "affine.apply"(%arg2) <{map = #map2}> : (index) -> index
    %8 = "arith.cmpi"(%7, %0) <{predicate = 2 : i64}> : (index, index) -> i1
    %9 = "scf.if"(%8) ({
      %10 = "affine.apply"(%arg2) <{map = #map2}> : (index) -> index
      %11 = "vector.extract"(%arg1) <{static_position = array<i64: 2, 0>}> : (vector<2x3xi1>) -> i1
      %12 = "scf.if"(%11) ({
        %19 = "vector.transfer_read"(%arg0, %arg3, %10, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %20 = "vector.extract"(%19) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %21 = "vector.insert"(%20, %6) <{static_position = array<i64: 2, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%21) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%6) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      %13 = "vector.extract"(%arg1) <{static_position = array<i64: 2, 1>}> : (vector<2x3xi1>) -> i1
      %14 = "scf.if"(%13) ({
        %15 = "affine.apply"(%arg3) <{map = #map1}> : (index) -> index
        %16 = "vector.transfer_read"(%arg0, %15, %10, %arg3, %arg4) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (tensor<2x2x2xi8>, index, index, index, i8) -> vector<i8>
        %17 = "vector.extract"(%16) <{static_position = array<i64>}> : (vector<i8>) -> i8
        %18 = "vector.insert"(%17, %12) <{static_position = array<i64: 2, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
        "scf.yield"(%18) : (vector<3x2xi8>) -> ()
      }, {
        "scf.yield"(%12) : (vector<3x2xi8>) -> ()
      }) : (i1) -> vector<3x2xi8>
      "scf.yield"(%14) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%6) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    "func.return"(%9) : (vector<3x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
