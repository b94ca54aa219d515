#map = affine_map<(d0, d1, d2) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x3x1xi8>, vector<2x3xi1>, i8) -> vector<3x2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x3x1xi8>, %arg1: vector<2x3xi1>, %arg2: i8):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "vector.broadcast"(%arg2) : (i8) -> vector<3x2xi8>
    %4 = "vector.extract"(%arg1) <{static_position = array<i64: 0, 0>}> : (vector<2x3xi1>) -> i1
    %5 = "scf.if"(%4) ({
      %31 = "vector.transfer_read"(%arg0, %2, %2, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %32 = "vector.extract"(%31) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %33 = "vector.insert"(%32, %3) <{static_position = array<i64: 0, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%33) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%3) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %6 = "vector.extract"(%arg1) <{static_position = array<i64: 0, 1>}> : (vector<2x3xi1>) -> i1
    %7 = "scf.if"(%6) ({
      %28 = "vector.transfer_read"(%arg0, %1, %2, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %29 = "vector.extract"(%28) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %30 = "vector.insert"(%29, %5) <{static_position = array<i64: 0, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%30) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%5) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %8 = "vector.extract"(%arg1) <{static_position = array<i64: 1, 0>}> : (vector<2x3xi1>) -> i1
    %9 = "scf.if"(%8) ({
      %25 = "vector.transfer_read"(%arg0, %2, %1, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %26 = "vector.extract"(%25) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %27 = "vector.insert"(%26, %7) <{static_position = array<i64: 1, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%27) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%7) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %10 = "vector.extract"(%arg1) <{static_position = array<i64: 1, 1>}> : (vector<2x3xi1>) -> i1
    %11 = "scf.if"(%10) ({
      %22 = "vector.transfer_read"(%arg0, %1, %1, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %23 = "vector.extract"(%22) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %24 = "vector.insert"(%23, %9) <{static_position = array<i64: 1, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%24) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%9) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %12 = "vector.extract"(%arg1) <{static_position = array<i64: 2, 0>}> : (vector<2x3xi1>) -> i1
    %13 = "scf.if"(%12) ({
      %19 = "vector.transfer_read"(%arg0, %2, %0, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %20 = "vector.extract"(%19) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %21 = "vector.insert"(%20, %11) <{static_position = array<i64: 2, 0>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%21) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%11) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    %14 = "vector.extract"(%arg1) <{static_position = array<i64: 2, 1>}> : (vector<2x3xi1>) -> i1
    %15 = "scf.if"(%14) ({
      %16 = "vector.transfer_read"(%arg0, %1, %0, %2, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x3x1xi8>, index, index, index, i8) -> vector<i8>
      %17 = "vector.extract"(%16) <{static_position = array<i64>}> : (vector<i8>) -> i8
      %18 = "vector.insert"(%17, %13) <{static_position = array<i64: 2, 1>}> : (i8, vector<3x2xi8>) -> vector<3x2xi8>
      "scf.yield"(%18) : (vector<3x2xi8>) -> ()
    }, {
      "scf.yield"(%13) : (vector<3x2xi8>) -> ()
    }) : (i1) -> vector<3x2xi8>
    "func.return"(%15) : (vector<3x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
