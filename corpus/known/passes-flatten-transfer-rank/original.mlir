#map = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x3xf32>, f32, index, i1, memref<1x2x3x1xf32>, vector<2xf32>) -> vector<2x3xf32>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x3xf32>, %arg1: f32, %arg2: index, %arg3: i1, %arg4: memref<1x2x3x1xf32>, %arg5: vector<2xf32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 2, 1>}> : () -> vector<2x3xi1>
    %3 = "vector.transfer_read"(%arg0, %0, %1, %arg1, %2) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map}> : (memref<2x3xf32>, index, index, f32, vector<2x3xi1>) -> vector<2x3xf32>
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 3 : index}> : () -> index
    %6 = "arith.andi"(%arg2, %5) : (index, index) -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%4, %6, %7) ({
    ^bb0(%arg6: index):
      %10 = "arith.xori"(%arg3, %arg3) : (i1, i1) -> i1
      "scf.if"(%10) ({
        %20 = "arith.constant"() <{value = 0 : index}> : () -> index
        %21 = "arith.constant"() <{value = 2 : index}> : () -> index
        %22 = "memref.load"(%arg0, %20, %21) <{nontemporal = false}> : (memref<2x3xf32>, index, index) -> f32
        "scf.yield"() : () -> ()
      }, {
        %13 = "memref.expand_shape"(%arg0) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: 1, 2, 3, 1>}> : (memref<2x3xf32>) -> memref<1x2x3x1xf32>
        %14 = "arith.constant"() <{value = 0 : index}> : () -> index
        %15 = "arith.constant"() <{value = 1 : index}> : () -> index
        %16 = "arith.constant"() <{value = 2 : index}> : () -> index
        %17 = "arith.constant"() <{value = 0 : index}> : () -> index
        %18 = "memref.load"(%13, %14, %15, %16, %17) <{nontemporal = false}> : (memref<1x2x3x1xf32>, index, index, index, index) -> f32
        %19 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x2x3x1xf32>
        "memref.copy"(%13, %19) : (memref<1x2x3x1xf32>, memref<1x2x3x1xf32>) -> ()
        "memref.copy"(%19, %arg4) : (memref<1x2x3x1xf32>, memref<1x2x3x1xf32>) -> ()
        "scf.yield"() : () -> ()
      }) : (i1) -> ()
      %11 = "memref.collapse_shape"(%arg0) <{reassociation = [[0, 1]]}> : (memref<2x3xf32>) -> memref<6xf32>
      %12 = "arith.constant"() <{value = 0 : index}> : () -> index
      "vector.store"(%arg5, %11, %12) <{nontemporal = false}> : (vector<2xf32>, memref<6xf32>, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    "memref.store"(%arg1, %arg0, %8, %9) <{nontemporal = false}> : (f32, memref<2x3xf32>, index, index) -> ()
    "func.return"(%3) : (vector<2x3xf32>) -> ()
  }) : () -> ()
}) : () -> ()
