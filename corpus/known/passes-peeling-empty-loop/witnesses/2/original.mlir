#map = affine_map<(d0, d1) -> ((d0 + d1) mod 3)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}], function_type = (index, memref<4x3xi64>, memref<3x3xi64>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: memref<4x3xi64>, %arg2: memref<3x3xi64>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = -1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 3 : index}> : () -> index
    %5 = "arith.andi"(%arg0, %4) : (index, index) -> index
    %6 = "arith.addi"(%5, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<3x3xi64>
    "scf.for"(%2, %4, %1) ({
    ^bb0(%arg5: index):
      "scf.for"(%2, %4, %1) ({
      ^bb0(%arg6: index):
        %17 = "arith.constant"() <{value = -1 : index}> : () -> index
        %18 = "arith.muli"(%arg5, %17) <{overflowFlags = #arith.overflow<nsw>}> : (index, index) -> index
        %19 = "arith.constant"() <{value = 3 : index}> : () -> index
        %20 = "arith.addi"(%18, %19) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %21 = "memref.load"(%arg1, %20, %0) <{nontemporal = false}> : (memref<4x3xi64>, index, index) -> i64
        %22 = "arith.addi"(%arg5, %6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %23 = "arith.constant"() <{value = 3 : index}> : () -> index
        %24 = "arith.remsi"(%22, %23) : (index, index) -> index
        %25 = "arith.constant"() <{value = 0 : index}> : () -> index
        %26 = "arith.cmpi"(%24, %25) <{predicate = 2 : i64}> : (index, index) -> i1
        %27 = "arith.addi"(%24, %23) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %28 = "arith.select"(%26, %27, %24) : (i1, index, index) -> index
        %29 = "affine.apply"(%arg5, %arg6) <{map = #map}> : (index, index) -> index
        %30 = "memref.load"(%arg2, %28, %29) <{nontemporal = false}> : (memref<3x3xi64>, index, index) -> i64
        %31 = "arith.addi"(%21, %30) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %32 = "memref.load"(%arg2, %arg5, %arg6) <{nontemporal = false}> : (memref<3x3xi64>, index, index) -> i64
        %33 = "arith.addi"(%31, %32) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "memref.store"(%33, %7, %arg5, %arg6) <{nontemporal = false}> : (i64, memref<3x3xi64>, index, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "scf.for"(%2, %6, %1) ({
    ^bb0(%arg3: index):
      "scf.for"(%2, %6, %0) ({
      ^bb0(%arg4: index):
        %8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i64>
        %9 = "memref.load"(%arg1, %arg3, %2) <{nontemporal = false}> : (memref<4x3xi64>, index, index) -> i64
        %10 = "arith.constant"() <{value = -1 : index}> : () -> index
        %11 = "arith.muli"(%arg4, %10) <{overflowFlags = #arith.overflow<nsw>}> : (index, index) -> index
        %12 = "arith.constant"() <{value = 2 : index}> : () -> index
        %13 = "arith.addi"(%11, %12) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %14 = "memref.load"(%7, %arg3, %13) <{nontemporal = false}> : (memref<3x3xi64>, index, index) -> i64
        %15 = "arith.subi"(%9, %14) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %16 = "arith.muli"(%15, %14) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "memref.store"(%16, %8) <{nontemporal = false}> : (i64, memref<i64>) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "memref.dealloc"(%7) : (memref<3x3xi64>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
