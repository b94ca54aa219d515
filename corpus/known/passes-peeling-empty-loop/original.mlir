#map = affine_map<()[s0] -> (s0, 4)>
#map1 = affine_map<(d0) -> (d0 + 1)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {}, {}], function_type = (i8, memref<6xi32>, i32, i1) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<6xi32>, %arg2: i32, %arg3: i1):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.index_cast"(%arg0) : (i8) -> index
    %3 = "affine.min"(%2) <{map = #map}> : (index) -> index
    "scf.for"(%1, %3, %0) ({
    ^bb0(%arg4: index):
      %4 = "affine.apply"(%arg4) <{map = #map1}> : (index) -> index
      %5 = "memref.load"(%arg1, %4) <{nontemporal = false}> : (memref<6xi32>, index) -> i32
      %6 = "arith.xori"(%5, %5) : (i32, i32) -> i32
      %7 = "arith.constant"() <{value = -2147483648 : i32}> : () -> i32
      %8 = "arith.select"(%arg3, %7, %arg2) : (i1, i32, i32) -> i32
      %9 = "arith.subi"(%6, %8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %10 = "arith.constant"() <{value = 3 : index}> : () -> index
      %11 = "arith.remsi"(%arg4, %10) : (index, index) -> index
      %12 = "arith.constant"() <{value = 0 : index}> : () -> index
      %13 = "arith.cmpi"(%11, %12) <{predicate = 2 : i64}> : (index, index) -> i1
      %14 = "arith.addi"(%11, %10) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %15 = "arith.select"(%13, %14, %11) : (i1, index, index) -> index
      "memref.store"(%9, %arg1, %15) <{nontemporal = false}> : (i32, memref<6xi32>, index) -> ()
      %16 = "memref.load"(%arg1, %arg4) <{nontemporal = false}> : (memref<6xi32>, index) -> i32
      %17 = "memref.load"(%arg1, %arg4) <{nontemporal = false}> : (memref<6xi32>, index) -> i32
      %18 = "arith.addi"(%16, %17) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %19 = "memref.load"(%arg1, %arg4) <{nontemporal = false}> : (memref<6xi32>, index) -> i32
      %20 = "arith.subi"(%18, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "memref.store"(%20, %arg1, %arg4) <{nontemporal = false}> : (i32, memref<6xi32>, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
