#map = affine_map<(d0) -> ()>
#map1 = affine_map<()[s0] -> (0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi1>, vector<2xi1>, vector<2xi32>, index, vector<1xi1>, index, index) -> (index, i32, index, i32), sym_name = "f0"}> ({
  ^bb0(%arg0: vector<1xi1>, %arg1: vector<2xi1>, %arg2: vector<2xi32>, %arg3: index, %arg4: vector<1xi1>, %arg5: index, %arg6: index):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = dense<4> : vector<2xi32>}> : () -> vector<2xi32>
    %3 = "arith.constant"() <{value = dense<11> : vector<2xi32>}> : () -> vector<2xi32>
    %4 = "arith.constant"() <{value = dense<22> : vector<2xi32>}> : () -> vector<2xi32>
    %5 = "arith.constant"() <{value = 1 : index}> : () -> index
    %6 = "arith.constant"() <{value = dense<0> : vector<1xi32>}> : () -> vector<1xi32>
    %7 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<2xi32>>
    %8 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<2xi1>>
    %9 = "memref.get_global"() <{name = @g1}> : () -> memref<1xi32>
    %10 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
    "memref.copy"(%9, %10) : (memref<1xi32>, memref<1xi32>) -> ()
    %11 = "memref.realloc"(%10) : (memref<1xi32>) -> memref<2xi32>
    %12 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
    %13 = "arith.shrsi"(%arg2, %2) <{isExact}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    %14 = "arith.shrsi"(%13, %3) <{isExact}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    %15 = "arith.shrui"(%14, %4) <{isExact}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    "memref.store"(%arg1, %8) : (vector<2xi1>, memref<vector<2xi1>>) -> ()
    %16 = "memref.load"(%8) <{nontemporal = false}> : (memref<vector<2xi1>>) -> vector<2xi1>
    "memref.store"(%15, %7) : (vector<2xi32>, memref<vector<2xi32>>) -> ()
    %17 = "vector.type_cast"(%7) : (memref<vector<2xi32>>) -> memref<2xvector<i32>>
    "scf.for"(%1, %0, %5) ({
    ^bb0(%arg7: index):
      %22 = "arith.cmpi"(%arg7, %5) <{predicate = 2 : i64}> : (index, index) -> i1
      %23 = "vector.extract"(%16, %arg7) <{static_position = array<i64: -9223372036854775808>}> : (vector<2xi1>, index) -> i1
      %24 = "arith.andi"(%22, %23) : (i1, i1) -> i1
      "scf.if"(%24) ({
        %25 = "memref.load"(%17, %arg7) <{nontemporal = false}> : (memref<2xvector<i32>>, index) -> vector<i32>
        "vector.transfer_write"(%25, %12, %arg7) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<i32>, memref<1xi32>, index) -> ()
        "scf.yield"() : () -> ()
      }, {
        "scf.yield"() : () -> ()
      }) : (i1) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    %18 = "memref.load"(%12, %1) <{nontemporal = false}> : (memref<1xi32>, index) -> i32
    %19 = "memref.subview"(%11, %5) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (memref<2xi32>, index) -> memref<?xi32, strided<[1]>>
    "vector.maskedstore"(%19, %1, %arg4, %6) : (memref<?xi32, strided<[1]>>, index, vector<1xi1>, vector<1xi32>) -> ()
    %20 = "memref.subview"(%19, %1, %5, %5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: -9223372036854775808>}> : (memref<?xi32, strided<[1]>>, index, index, index) -> memref<?xi32, strided<[?], offset: ?>>
    %21 = "affine.load"(%20, %arg6) <{map = #map1}> : (memref<?xi32, strided<[?], offset: ?>>, index) -> i32
    "memref.dealloc"(%11) : (memref<2xi32>) -> ()
    "func.return"(%5, %18, %5, %21) : (index, i32, index, i32) -> ()
  }) : () -> ()
  "memref.global"() <{initial_value = dense<0> : tensor<1xi32>, sym_name = "g1", sym_visibility = "private", type = memref<1xi32>}> : () -> ()
}) : () -> ()
