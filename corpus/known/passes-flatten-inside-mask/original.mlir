#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<()[s0] -> (1, 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xf32>, f32, vector<1xi1>, index) -> (vector<1xf32>, f32, f32, f32, f32, f32), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2xf32>, %arg1: f32, %arg2: vector<1xi1>, %arg3: index):
    %0 = "memref.cast"(%arg0) : (memref<2x2xf32>) -> memref<?x2xf32, strided<[?, ?], offset: ?>>
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "vector.transfer_read"(%arg0, %1, %2, %arg1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<2x2xf32>, index, index, f32) -> vector<1xf32>
    "vector.transfer_write"(%3, %arg0, %1, %2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<1xf32>, memref<2x2xf32>, index, index) -> ()
    %4 = "arith.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %5 = "vector.mask"(%arg2) ({
      %11 = "vector.transfer_read"(%arg0, %1, %2, %4) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<2x2xf32>, index, index, f32) -> vector<1xf32>
      "vector.yield"(%11) : (vector<1xf32>) -> ()
    }) : (vector<1xi1>) -> vector<1xf32>
    %6 = "memref.subview"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 2, 2>}> : (memref<?x2xf32, strided<[?, ?], offset: ?>>) -> memref<f32, strided<[], offset: ?>>
    %7 = "affine.load"(%arg0, %arg3) <{map = #map1}> : (memref<2x2xf32>, index) -> f32
    %8 = "memref.load"(%6) <{nontemporal = false}> : (memref<f32, strided<[], offset: ?>>) -> f32
    %9 = "arith.constant"() <{value = dense<[-3.000000e+00, 1.000000e+00, 3.40282347E+38, -0.000000e+00]> : vector<4xf32>}> : () -> vector<4xf32>
    %10:4 = "vector.to_elements"(%9) : (vector<4xf32>) -> (f32, f32, f32, f32)
    "memref.store"(%10#2, %6) <{nontemporal = false}> : (f32, memref<f32, strided<[], offset: ?>>) -> ()
    "func.return"(%5, %7, %8, %10#0, %10#1, %10#3) : (vector<1xf32>, f32, f32, f32, f32, f32) -> ()
  }) : () -> ()
}) : () -> ()
