#map = affine_map<(d0, d1, d2) -> (d2)>
#map1 = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, i8, vector<2xi8>) -> (vector<2x2x3xi8>, vector<1xi8>, vector<2xi8>), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: i8, %arg2: vector<2xi8>):
    %0 = "arith.constant"() <{value = dense<10> : vector<3xi8>}> : () -> vector<3xi8>
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 10 : i8}> : () -> i8
    %4 = "arith.constant"() <{value = 3 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "arith.constant"() <{value = dense<true> : vector<2xi1>}> : () -> vector<2xi1>
    %7 = "arith.constant"() <{value = dense<[0, 1]> : vector<2xi32>}> : () -> vector<2xi32>
    %8 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<2x2x3xi8>>
    %9 = "memref.get_global"() <{name = @g1}> : () -> memref<2x3xi8>
    %10 = "memref.expand_shape"(%9) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 2, 1, 3>}> : (memref<2x3xi8>) -> memref<2x1x3xi8>
    %11 = "vector.type_cast"(%8) : (memref<vector<2x2x3xi8>>) -> memref<2xvector<2x3xi8>>
    "scf.for"(%2, %5, %1) ({
    ^bb0(%arg3: index):
      %18 = "vector.type_cast"(%11) : (memref<2xvector<2x3xi8>>) -> memref<2x2xvector<3xi8>>
      "scf.for"(%2, %5, %1) ({
      ^bb0(%arg4: index):
        %19 = "arith.cmpi"(%arg4, %1) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.if"(%19) ({
          %20 = "vector.transfer_read"(%10, %arg3, %arg4, %2, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 3, 1, 0>, permutation_map = #map}> : (memref<2x1x3xi8>, index, index, index, i8) -> vector<3xi8>
          "memref.store"(%20, %18, %arg3, %arg4) <{nontemporal = false}> : (vector<3xi8>, memref<2x2xvector<3xi8>>, index, index) -> ()
          "scf.yield"() : () -> ()
        }, {
          "memref.store"(%0, %18, %arg3, %arg4) <{nontemporal = false}> : (vector<3xi8>, memref<2x2xvector<3xi8>>, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (i1) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    %12 = "memref.load"(%8) : (memref<vector<2x2x3xi8>>) -> vector<2x2x3xi8>
    %13 = "arith.remui"(%arg0, %4) : (index, index) -> index
    %14 = "vector.create_mask"(%2) : (index) -> vector<1xi1>
    %15 = "vector.transfer_read"(%9, %2, %13, %arg1, %14) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map1}> : (memref<2x3xi8>, index, index, i8, vector<1xi1>) -> vector<1xi8>
    %16 = "arith.remui"(%arg0, %5) : (index, index) -> index
    %17 = "vector.gather"(%9, %16, %2, %7, %6, %arg2) : (memref<2x3xi8>, index, index, vector<2xi32>, vector<2xi1>, vector<2xi8>) -> vector<2xi8>
    "func.return"(%12, %15, %17) : (vector<2x2x3xi8>, vector<1xi8>, vector<2xi8>) -> ()
  }) : () -> ()
  "memref.global"() <{constant, initial_value = dense<[[0, 1, 2], [3, 4, 5]]> : tensor<2x3xi8>, sym_name = "g1", sym_visibility = "private", type = memref<2x3xi8>}> : () -> ()
}) : () -> ()
