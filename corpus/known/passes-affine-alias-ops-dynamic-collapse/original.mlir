#map = affine_map<()[s0] -> (s0 mod 4)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi32>, index, index) -> i32, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.load"(%arg0, %0, %1) <{nontemporal = false}> : (memref<2x2xi32>, index, index) -> i32
    %3 = "arith.constant"() <{value = 2 : index}> : () -> index
    %4 = "arith.maxui"(%arg1, %3) : (index, index) -> index
    %5 = "arith.minui"(%4, %3) : (index, index) -> index
    %6 = "memref.subview"(%arg0, %5) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, 2>, static_strides = array<i64: 1, 1>}> : (memref<2x2xi32>, index) -> memref<?x2xi32, strided<[2, 1]>>
    %7 = "memref.collapse_shape"(%6) <{reassociation = [[0, 1]]}> : (memref<?x2xi32, strided<[2, 1]>>) -> memref<?xi32, strided<[1]>>
    %8 = "arith.constant"() <{value = 2 : index}> : () -> index
    %9 = "arith.constant"() <{value = dense<[false, false, false, false, true]> : vector<5xi1>}> : () -> vector<5xi1>
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "arith.constant"() <{value = -2147483648 : index}> : () -> index
    %12 = "arith.constant"() <{value = 3 : index}> : () -> index
    %13 = "arith.andi"(%11, %12) : (index, index) -> index
    %14 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%10, %13, %14) ({
    ^bb0(%arg3: index):
      %30 = "arith.constant"() <{value = -1 : i32}> : () -> i32
      %31 = "arith.constant"() <{value = -2147483648 : i32}> : () -> i32
      %32 = "arith.minui"(%31, %30) : (i32, i32) -> i32
      "affine.store"(%32, %7, %arg2) <{map = #map}> : (i32, memref<?xi32, strided<[1]>>, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    %15 = "arith.constant"() <{value = 2 : index}> : () -> index
    %16 = "memref.expand_shape"(%7, %15) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, -9223372036854775808>}> : (memref<?xi32, strided<[1]>>, index) -> memref<2x?xi32>
    %17 = "memref.transpose"(%16) <{permutation = #map1}> : (memref<2x?xi32>) -> memref<?x2xi32, strided<[1, ?]>>
    %18 = "memref.cast"(%17) : (memref<?x2xi32, strided<[1, ?]>>) -> memref<2x?xi32, strided<[1, ?]>>
    %19 = "memref.transpose"(%18) <{permutation = #map1}> : (memref<2x?xi32, strided<[1, ?]>>) -> memref<?x2xi32, strided<[?, 1]>>
    %20 = "arith.constant"() <{value = 1 : index}> : () -> index
    %21 = "arith.constant"() <{value = 2 : index}> : () -> index
    %22 = "arith.remui"(%20, %21) : (index, index) -> index
    %23 = "arith.constant"() <{value = 0 : index}> : () -> index
    %24 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %25 = "arith.constant"() <{value = -1 : i32}> : () -> i32
    %26 = "arith.constant"() <{value = -1 : i32}> : () -> i32
    %27 = "arith.maxsi"(%26, %25) : (i32, i32) -> i32
    %28 = "arith.constant"() <{value = false}> : () -> i1
    %29 = "arith.select"(%28, %27, %24) : (i1, i32, i32) -> i32
    "memref.store"(%29, %19, %22, %23) <{nontemporal = false}> : (i32, memref<?x2xi32, strided<[?, 1]>>, index, index) -> ()
    "func.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
