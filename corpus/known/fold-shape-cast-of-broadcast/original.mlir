#map = affine_map<() -> (-3)>
#map1 = affine_map<() -> (2)>
#map2 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, i1, i1, index) -> (index, index, index, index, index, index), sym_name = "f0"}> ({
  ^bb0(%arg7: index, %arg8: index, %arg9: i1, %arg10: i1, %arg11: index):
    %16 = "arith.constant"() <{value = 1 : index}> : () -> index
    %17:2 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg7, %arg7) : (index, index) -> ()
    }) : () -> (index, index)
    %18 = "arith.constant"() <{value = 0 : index}> : () -> index
    %19:3 = "memref.alloca_scope"() ({
      %55 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<index>
      "memref.store"(%17#0, %55) : (index, memref<index>) -> ()
      "scf.if"(%arg9) ({
        "memref.store"(%17#0, %55) : (index, memref<index>) -> ()
        "scf.yield"() : () -> ()
      }, {
      }) : (i1) -> ()
      %56 = "memref.load"(%55) : (memref<index>) -> index
      %57:3 = "scf.if"(%arg9) ({
        "scf.yield"(%17#1, %17#1, %17#0) : (index, index, index) -> ()
      }, {
        "scf.yield"(%17#1, %17#0, %56) : (index, index, index) -> ()
      }) : (i1) -> (index, index, index)
      "memref.alloca_scope.return"(%arg8, %56, %57#2) : (index, index, index) -> ()
    }) : () -> (index, index, index)
    %20 = "scf.if"(%arg10) ({
      "scf.yield"(%17#1) : (index) -> ()
    }, {
      "scf.yield"(%19#0) : (index) -> ()
    }) : (i1) -> index
    %21 = "arith.constant"() <{value = 3 : index}> : () -> index
    %22 = "arith.andi"(%20, %21) : (index, index) -> index
    %23:4 = "scf.while"(%22, %17#1, %17#0, %19#0) ({
    ^bb0(%arg23: index, %arg24: index, %arg25: index, %arg26: index):
      %37 = "arith.constant"() <{value = 2 : index}> : () -> index
      %38 = "arith.cmpi"(%arg23, %37) <{predicate = 7 : i64}> : (index, index) -> i1
      %39 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x6xi8>
      %40 = "memref.cast"(%39) : (memref<4x6xi8>) -> memref<4x?xi8>
      %41 = "arith.constant"() <{value = 1 : index}> : () -> index
      %42 = "memref.subview"(%40, %41) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 3, 1>, static_sizes = array<i64: 1, 5>, static_strides = array<i64: 1, -9223372036854775808>}> : (memref<4x?xi8>, index) -> memref<1x5xi8, strided<[?, ?], offset: ?>>
      %43:6 = "memref.extract_strided_metadata"(%42) : (memref<1x5xi8, strided<[?, ?], offset: ?>>) -> (memref<i8>, index, index, index, index, index)
      %44:3 = "scf.if"(%38) ({
        %53 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
        %54 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
        "scf.yield"(%arg25, %53, %54) : (index, index, index) -> ()
      }, {
        "scf.yield"(%19#2, %19#2, %arg7) : (index, index, index) -> ()
      }) : (i1) -> (index, index, index)
      %45 = "tensor.from_elements"(%arg11, %43#1, %17#1, %44#0) : (index, index, index, index) -> tensor<4xindex>
      %46 = "arith.constant"() <{value = 0 : index}> : () -> index
      %47 = "arith.constant"() <{value = 4 : index}> : () -> index
      %48 = "scf.forall"(%46, %47, %45) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>, staticLowerBound = array<i64: -9223372036854775808>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
      ^bb0(%arg27: index, %arg28: tensor<4xindex>):
        %52 = "tensor.from_elements"(%arg7) : (index) -> tensor<1xindex>
        "scf.forall.in_parallel"() ({
          "tensor.parallel_insert_slice"(%52, %arg28, %arg27) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xindex>, tensor<4xindex>, index) -> ()
        }) : () -> ()
      }) : (index, index, tensor<4xindex>) -> tensor<4xindex>
      %49 = "arith.constant"() <{value = 3 : index}> : () -> index
      %50 = "arith.andi"(%arg24, %49) : (index, index) -> index
      %51 = "tensor.extract"(%48, %50) : (tensor<4xindex>, index) -> index
      "scf.condition"(%38, %51, %arg11, %arg7, %arg23) : (i1, index, index, index, index) -> ()
    }, {
    ^bb0(%arg19: index, %arg20: index, %arg21: index, %arg22: index):
      %34 = "arith.constant"() <{value = -1 : index}> : () -> index
      %35 = "arith.constant"() <{value = 1 : index}> : () -> index
      %36 = "arith.addi"(%arg22, %35) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.yield"(%36, %arg21, %34, %arg19) : (index, index, index, index) -> ()
    }) : (index, index, index, index) -> (index, index, index, index)
    %24 = "arith.constant"() <{value = 3 : index}> : () -> index
    %25 = "arith.andi"(%19#0, %24) : (index, index) -> index
    %26:4 = "scf.while"(%25, %23#2, %23#0) ({
    ^bb0(%arg16: index, %arg17: index, %arg18: index):
      %30 = "arith.constant"() <{value = 0 : index}> : () -> index
      %31 = "arith.cmpi"(%arg16, %30) <{predicate = 6 : i64}> : (index, index) -> i1
      %32 = "arith.constant"() <{value = -9223372036854775807 : index}> : () -> index
      %33:3 = "scf.if"(%31) ({
        "scf.yield"(%arg11, %arg8, %23#2) : (index, index, index) -> ()
      }, {
        "scf.yield"(%arg11, %arg16, %arg11) : (index, index, index) -> ()
      }) : (i1) -> (index, index, index)
      "scf.condition"(%31, %33#1, %33#2, %33#0, %arg16) : (i1, index, index, index, index) -> ()
    }, {
    ^bb0(%arg12: index, %arg13: index, %arg14: index, %arg15: index):
      %27 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
      %28 = "arith.constant"() <{value = 1 : index}> : () -> index
      %29 = "arith.addi"(%arg15, %28) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.yield"(%29, %arg11, %27) : (index, index, index) -> ()
    }) : (index, index, index) -> (index, index, index, index)
    "func.return"(%26#2, %19#1, %23#1, %26#0, %26#1, %26#3) : (index, index, index, index, index, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i64, i16, index, index) -> (i64, i16, index), sym_name = "f1"}> ({
  ^bb0(%arg2: i64, %arg3: i16, %arg4: index, %arg5: index):
    %8 = "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [13], steps = [2], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg6: index):
      "affine.yield"(%arg2) : (i64) -> ()
    }) : () -> i64
    %9 = "arith.muli"(%arg3, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    %10 = "arith.constant"() <{value = 0 : i16}> : () -> i16
    %11 = "arith.muli"(%10, %9) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    %12 = "arith.muli"(%11, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    %13 = "arith.muli"(%arg4, %arg4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %14 = "arith.muli"(%13, %arg5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %15 = "arith.addi"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "func.return"(%8, %12, %15) : (i64, i16, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (f32, index), sym_name = "f2"}> ({
  ^bb0(%arg1: f32):
    %4 = "arith.constant"() <{value = 0x7FC00000 : f32}> : () -> f32
    %5 = "arith.divf"(%arg1, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %6 = "arith.constant"() <{value = -1 : index}> : () -> index
    %7 = "affine.apply"(%6) <{map = #map2}> : (index) -> index
    "func.return"(%5, %7) : (f32, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<2x1xindex>) -> vector<2x1x2xindex>, sym_name = "f3"}> ({
  ^bb0(%arg0: vector<2x1xindex>):
    %0 = "vector.broadcast"(%arg0) : (vector<2x1xindex>) -> vector<2x2xindex>
    %1 = "vector.shape_cast"(%0) : (vector<2x2xindex>) -> vector<2x2x1xindex>
    %2 = "vector.transpose"(%1) <{permutation = array<i64: 0, 1, 2>}> : (vector<2x2x1xindex>) -> vector<2x2x1xindex>
    %3 = "vector.transpose"(%2) <{permutation = array<i64: 0, 2, 1>}> : (vector<2x2x1xindex>) -> vector<2x1x2xindex>
    "func.return"(%3) : (vector<2x1x2xindex>) -> ()
  }) : () -> ()
}) : () -> ()
