#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 + 5)>
#map2 = affine_map<()[s0] -> (s0 * 3)>
#set = affine_set<()[s0] : (0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (i33, i33, i33) -> (i33, i33), sym_name = "f0"}> ({
  ^bb0(%arg5: i33, %arg6: i33, %arg7: i33):
    %15 = "arith.constant"() <{value = 131072 : i33}> : () -> i33
    %16 = "arith.constant"() <{value = 1929066454 : i33}> : () -> i33
    %17 = "arith.shli"(%15, %16) <{overflowFlags = #arith.overflow<none>}> : (i33, i33) -> i33
    %18 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i33>
    "memref.store"(%arg7, %18) : (i33, memref<i33>) -> ()
    %19 = "arith.constant"() <{value = false}> : () -> i1
    "scf.if"(%19) ({
      "memref.store"(%17, %18) : (i33, memref<i33>) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %20 = "memref.load"(%18) : (memref<i33>) -> i33
    %21 = "arith.constant"() <{value = 6 : i33}> : () -> i33
    %22 = "arith.shli"(%20, %21) <{overflowFlags = #arith.overflow<none>}> : (i33, i33) -> i33
    %23 = "tensor.from_elements"(%arg5, %arg6, %17, %22) : (i33, i33, i33, i33) -> tensor<4xi33>
    %24 = "arith.constant"() <{value = -4294967295 : i33}> : () -> i33
    %25 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i33>
    %26 = "arith.constant"() <{value = -4294967295 : i33}> : () -> i33
    %27 = "arith.constant"() <{value = 33 : i33}> : () -> i33
    %28 = "arith.shli"(%26, %27) <{overflowFlags = #arith.overflow<none>}> : (i33, i33) -> i33
    "memref.store"(%28, %25) : (i33, memref<i33>) -> ()
    "scf.if"(%19) ({
      %64 = "arith.constant"() <{value = 4294967295 : i33}> : () -> i33
      "memref.store"(%64, %25) : (i33, memref<i33>) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %29 = "memref.load"(%25) : (memref<i33>) -> i33
    %30 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i33>
    %31:2 = "arith.mului_extended"(%17, %17) : (i33, i33) -> (i33, i33)
    "memref.store"(%31#1, %30) : (i33, memref<i33>) -> ()
    %32 = "memref.load"(%30) : (memref<i33>) -> i33
    %33 = "tensor.from_elements"(%24, %24, %29, %32) : (i33, i33, i33, i33) -> tensor<4xi33>
    %34 = "arith.constant"() <{value = 4 : index}> : () -> index
    %35 = "arith.constant"() <{value = 2 : index}> : () -> index
    %36:2 = "scf.forall"(%34, %35, %23, %33) <{operandSegmentSizes = array<i32: 0, 1, 1, 2>, staticLowerBound = array<i64: 0>, staticStep = array<i64: -9223372036854775808>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg8: index, %arg9: tensor<4xi33>, %arg10: tensor<4xi33>):
      %43 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i33>
      %44 = "arith.constant"() <{value = -1 : i33}> : () -> i33
      "memref.store"(%44, %43) : (i33, memref<i33>) -> ()
      "scf.if"(%19) ({
        %63 = "arith.constant"() <{value = 8 : i33}> : () -> i33
        "memref.store"(%63, %43) : (i33, memref<i33>) -> ()
        "scf.yield"() : () -> ()
      }, {
      }) : (i1) -> ()
      %45 = "memref.load"(%43) : (memref<i33>) -> i33
      %46 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i33>
      "memref.store"(%45, %46) : (i33, memref<i33>) -> ()
      %47 = "memref.load"(%46) : (memref<i33>) -> i33
      %48 = "arith.constant"() <{value = 1 : i33}> : () -> i33
      %49 = "arith.constant"() <{value = 1024 : i33}> : () -> i33
      %50 = "tensor.from_elements"(%45, %47, %48, %49) : (i33, i33, i33, i33) -> tensor<4xi33>
      %51 = "arith.constant"() <{value = 9 : i33}> : () -> i33
      %52 = "tensor.from_elements"(%arg6, %arg6, %22, %51) : (i33, i33, i33, i33) -> tensor<4xi33>
      %53 = "arith.constant"() <{value = 0 : index}> : () -> index
      %54 = "arith.constant"() <{value = 3 : index}> : () -> index
      %55 = "arith.constant"() <{value = 1 : index}> : () -> index
      %56:2 = "scf.forall"(%53, %54, %55, %50, %52) <{operandSegmentSizes = array<i32: 1, 1, 1, 2>, staticLowerBound = array<i64: -9223372036854775808>, staticStep = array<i64: -9223372036854775808>, staticUpperBound = array<i64: -9223372036854775808>}> ({
      ^bb0(%arg11: index, %arg12: tensor<4xi33>, %arg13: tensor<4xi33>):
        %61 = "arith.constant"() <{value = 10 : i33}> : () -> i33
        %62 = "tensor.from_elements"(%61) : (i33) -> tensor<1xi33>
        "scf.forall.in_parallel"() ({
          "tensor.parallel_insert_slice"(%62, %arg13, %arg11) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi33>, tensor<4xi33>, index) -> ()
        }) : () -> ()
      }) : (index, index, index, tensor<4xi33>, tensor<4xi33>) -> (tensor<4xi33>, tensor<4xi33>)
      %57 = "arith.constant"() <{value = 3 : index}> : () -> index
      %58 = "arith.andi"(%arg8, %57) : (index, index) -> index
      %59 = "tensor.extract"(%56#0, %58) : (tensor<4xi33>, index) -> i33
      %60 = "tensor.from_elements"(%59) : (i33) -> tensor<1xi33>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%60, %arg9, %arg8) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi33>, tensor<4xi33>, index) -> ()
        "tensor.parallel_insert_slice"(%60, %arg10, %arg8) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi33>, tensor<4xi33>, index) -> ()
      }) : () -> ()
    }) : (index, index, tensor<4xi33>, tensor<4xi33>) -> (tensor<4xi33>, tensor<4xi33>)
    %37 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %38 = "arith.constant"() <{value = 3 : index}> : () -> index
    %39 = "arith.andi"(%37, %38) : (index, index) -> index
    %40 = "tensor.extract"(%36#0, %39) : (tensor<4xi33>, index) -> i33
    %41 = "arith.constant"() <{value = 2 : i33}> : () -> i33
    %42:2 = "arith.addui_extended"(%41, %40) : (i33, i33) -> (i33, i1)
    "func.return"(%42#0, %31#0) : (i33, i33) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32) -> (bf16, bf16, bf16, bf16), sym_name = "f1"}> ({
  ^bb0(%arg3: i32, %arg4: i32):
    %10 = "arith.sitofp"(%arg3) : (i32) -> bf16
    %11 = "arith.constant"() <{value = -1 : i32}> : () -> i32
    %12 = "arith.sitofp"(%11) : (i32) -> bf16
    %13 = "arith.sitofp"(%arg3) : (i32) -> bf16
    %14 = "arith.sitofp"(%arg4) : (i32) -> bf16
    "func.return"(%10, %12, %13, %14) : (bf16, bf16, bf16, bf16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index) -> (i3, index, index), sym_name = "f2"}> ({
  ^bb0(%arg0: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2:3 = "affine.if"(%0) <{condition = #set}> ({
      %9 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
      "affine.yield"(%1, %9, %arg0) : (index, index, index) -> ()
    }, {
      %7 = "arith.constant"() <{value = 1 : index}> : () -> index
      %8 = "arith.constant"() <{value = -1 : index}> : () -> index
      "affine.yield"(%7, %7, %8) : (index, index, index) -> ()
    }) : (index) -> (index, index, index)
    %3 = "affine.parallel"(%2#1, %2#1) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map2, reductions = [13], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map2}> ({
    ^bb0(%arg1: index):
      %4:2 = "affine.parallel"(%2#1, %2#1, %2#1, %2#1) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [13, 14], steps = [2], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
      ^bb0(%arg2: index):
        %5 = "arith.constant"() <{value = -4 : i3}> : () -> i3
        %6 = "arith.constant"() <{value = -1 : i3}> : () -> i3
        "affine.yield"(%5, %6) : (i3, i3) -> ()
      }) : (index, index, index, index) -> (i3, i3)
      "affine.yield"(%4#0) : (i3) -> ()
    }) : (index, index) -> i3
    "func.return"(%3, %2#0, %2#2) : (i3, index, index) -> ()
  }) : () -> ()
}) : () -> ()
