#map = affine_map<()[s0] -> (s0 + 1)>
#map1 = affine_map<(d0) -> (d0, d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (5)>
#map5 = affine_map<(d0)[s0] -> ((d0 + s0 + 1) mod 6)>
#map6 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}], function_type = (index, memref<6xf32>, memref<7x5xf32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: memref<6xf32>, %arg2: memref<7x5xf32>):
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg3: index):
      %0 = "arith.constant"() <{value = -1 : index}> : () -> index
      %1 = "arith.constant"() <{value = 3 : index}> : () -> index
      %2 = "arith.andi"(%arg0, %1) : (index, index) -> index
      %3 = "arith.addi"(%2, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %4 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf32>
      "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg5: index):
        %19 = "arith.index_cast"(%arg5) : (index) -> i32
        %20 = "arith.sitofp"(%19) : (i32) -> f32
        %21 = "affine.load"(%arg1, %3) <{map = #map}> : (memref<6xf32>, index) -> f32
        %22 = "arith.subf"(%20, %21) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        %23 = "affine.load"(%arg2, %arg5) <{map = #map1}> : (memref<7x5xf32>, index) -> f32
        %24 = "arith.subf"(%22, %23) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "affine.store"(%24, %4, %arg5) <{map = #map2}> : (f32, memref<5xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg4: index):
        %5 = "affine.load"(%4, %arg4) <{map = #map2}> : (memref<5xf32>, index) -> f32
        %6 = "arith.constant"() <{value = -1 : index}> : () -> index
        %7 = "arith.muli"(%arg4, %6) <{overflowFlags = #arith.overflow<nsw>}> : (index, index) -> index
        %8 = "arith.addi"(%7, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %9 = "arith.constant"() <{value = 6 : index}> : () -> index
        %10 = "arith.remsi"(%8, %9) : (index, index) -> index
        %11 = "arith.constant"() <{value = 0 : index}> : () -> index
        %12 = "arith.cmpi"(%10, %11) <{predicate = 2 : i64}> : (index, index) -> i1
        %13 = "arith.addi"(%10, %9) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %14 = "arith.select"(%12, %13, %10) : (i1, index, index) -> index
        %15 = "memref.load"(%arg1, %14) <{nontemporal = false}> : (memref<6xf32>, index) -> f32
        %16 = "arith.subf"(%5, %15) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        %17 = "arith.addf"(%16, %15) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        %18 = "affine.apply"(%arg4, %3) <{map = #map5}> : (index, index) -> index
        "memref.store"(%17, %arg1, %18) <{nontemporal = false}> : (f32, memref<6xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "memref.dealloc"(%4) : (memref<5xf32>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
