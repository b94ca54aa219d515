#map = affine_map<(d0, d1) -> (d0 floordiv 3 + 1, d1 + 1)>
#map1 = affine_map<(d0, d1) -> ((d0 * 2) mod 10, d1 + 1)>
#map2 = affine_map<()[s0] -> (0, s0 mod 10)>
#map3 = affine_map<()[s0] -> (2, (s0 + 2) mod 10)>
#map4 = affine_map<()[s0] -> ((s0 + 2) mod 10)>
#map5 = affine_map<()[s0] -> (s0, 0)>
#map6 = affine_map<() -> (8)>
#map7 = affine_map<() -> (-2)>
#map8 = affine_map<() -> (4)>
#map9 = affine_map<() -> (0)>
#map10 = affine_map<()[s0] -> (5, (s0 + 2) mod 10)>
#map11 = affine_map<() -> (2, 7)>
#map12 = affine_map<() -> (1, 2)>
#map13 = affine_map<(d0) -> (d0 + 2)>
#map14 = affine_map<(d0, d1) -> (d0, d1)>
#map15 = affine_map<(d0)[s0] -> (d0, s0 mod 10)>
#map16 = affine_map<()[s0] -> (s0 mod 10, 6)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}], function_type = (i8, i8, memref<10x9xf32>, memref<9x10xf32>, memref<10x10xf32>) -> f32, sym_name = "f0"}> ({
  ^bb0(%arg2: i8, %arg3: i8, %arg4: memref<10x9xf32>, %arg5: memref<9x10xf32>, %arg6: memref<10x10xf32>):
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 2 : index}> : () -> index
    %5 = "arith.index_cast"(%arg2) : (i8) -> index
    %6 = "arith.index_cast"(%arg3) : (i8) -> index
    %7 = "memref.cast"(%arg6) : (memref<10x10xf32>) -> memref<?x?xf32>
    "affine.for"() <{lowerBoundMap = #map9, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg10: index):
      "affine.for"() <{lowerBoundMap = #map7, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
      ^bb0(%arg11: index):
        "affine.for"(%6) <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 1, 0, 0>, step = 2 : index, upperBoundMap = #map6}> ({
        ^bb0(%arg12: index):
          %19 = "affine.load"(%7, %arg10, %arg12) <{map = #map}> : (memref<?x?xf32>, index, index) -> f32
          "affine.store"(%19, %arg4, %arg11, %arg12) <{map = #map1}> : (f32, memref<10x9xf32>, index, index) -> ()
          %20 = "affine.load"(%7, %5) <{map = #map2}> : (memref<?x?xf32>, index) -> f32
          %21 = "arith.addf"(%19, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
          %22 = "affine.load"(%7, %5) <{map = #map3}> : (memref<?x?xf32>, index) -> f32
          %23 = "arith.mulf"(%21, %22) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
          %24 = "affine.apply"(%5) <{map = #map4}> : (index) -> index
          "memref.store"(%23, %7, %4, %24) <{nontemporal = false}> : (f32, memref<?x?xf32>, index, index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %8 = "affine.load"(%7, %5) <{map = #map10}> : (memref<?x?xf32>, index) -> f32
    %9 = "affine.load"(%7) <{map = #map11}> : (memref<?x?xf32>) -> f32
    %10 = "arith.mulf"(%8, %9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %11 = "memref.load"(%arg4, %3, %4) <{nontemporal = false}> : (memref<10x9xf32>, index, index) -> f32
    %12 = "arith.addf"(%10, %11) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "affine.store"(%12, %arg4) <{map = #map12}> : (f32, memref<10x9xf32>) -> ()
    "affine.for"() <{lowerBoundMap = #map9, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg7: index):
      "affine.for"() <{lowerBoundMap = #map9, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
      ^bb0(%arg8: index):
        "affine.for"(%6) <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 1, 0, 0>, step = 2 : index, upperBoundMap = #map6}> ({
        ^bb0(%arg9: index):
          %14 = "affine.apply"(%arg8) <{map = #map13}> : (index) -> index
          %15 = "memref.load"(%7, %14, %arg9) <{nontemporal = false}> : (memref<?x?xf32>, index, index) -> f32
          "func.call"(%7, %15) <{callee = @f1}> : (memref<?x?xf32>, f32) -> ()
          %16 = "affine.load"(%arg5, %arg8, %arg9) <{map = #map14}> : (memref<9x10xf32>, index, index) -> f32
          %17 = "affine.load"(%7, %arg8, %5) <{map = #map15}> : (memref<?x?xf32>, index, index) -> f32
          %18 = "arith.subf"(%16, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
          "affine.store"(%18, %7, %arg8, %5) <{map = #map15}> : (f32, memref<?x?xf32>, index, index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %13 = "affine.load"(%arg6, %5) <{map = #map16}> : (memref<10x10xf32>, index) -> f32
    "func.return"(%13) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<?x?xf32>, f32) -> (), sym_name = "f1", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<?x?xf32>, %arg1: f32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.load"(%arg0, %0, %0) <{nontemporal = false}> : (memref<?x?xf32>, index, index) -> f32
    %2 = "arith.addf"(%1, %arg1) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "memref.store"(%2, %arg0, %0, %0) <{nontemporal = false}> : (f32, memref<?x?xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
