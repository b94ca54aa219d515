#map = affine_map<(d0) -> (d0 + 1)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}, {}, {}], function_type = (index, index, memref<6xi32>, memref<4x5xi32>, i32, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<6xi32>, %arg3: memref<4x5xi32>, %arg4: i32, %arg5: i32):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 7 : index}> : () -> index
    %4 = "arith.constant"() <{value = -1 : index}> : () -> index
    %5 = "arith.constant"() <{value = 3 : index}> : () -> index
    %6 = "arith.andi"(%arg0, %5) : (index, index) -> index
    %7 = "arith.addi"(%6, %4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %8 = "arith.andi"(%arg1, %3) : (index, index) -> index
    %9 = "arith.addi"(%8, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %10 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>
    "scf.for"(%1, %0, %2) ({
    ^bb0(%arg7: index):
      %44 = "arith.index_cast"(%1) : (index) -> i32
      %45 = "arith.index_cast"(%arg7) : (index) -> i32
      %46 = "arith.muli"(%44, %45) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %47 = "memref.load"(%arg3, %arg7, %arg7) <{nontemporal = false}> : (memref<4x5xi32>, index, index) -> i32
      %48 = "arith.muli"(%46, %47) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "memref.store"(%48, %10, %arg7) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "scf.for"(%1, %0, %2) ({
    ^bb0(%arg6: index):
      %11 = "arith.constant"() <{value = 2 : index}> : () -> index
      %12 = "arith.remsi"(%arg6, %11) : (index, index) -> index
      %13 = "arith.constant"() <{value = 0 : index}> : () -> index
      %14 = "arith.cmpi"(%12, %13) <{predicate = 2 : i64}> : (index, index) -> i1
      %15 = "arith.addi"(%12, %11) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %16 = "arith.select"(%14, %15, %12) : (i1, index, index) -> index
      %17 = "memref.load"(%10, %16) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
      %18 = "arith.constant"() <{value = -947624966 : i32}> : () -> i32
      %19 = "arith.ceildivsi"(%arg4, %18) : (i32, i32) -> i32
      %20 = "math.ctpop"(%19) : (i32) -> i32
      %21 = "math.ctpop"(%20) : (i32) -> i32
      %22 = "arith.addi"(%17, %21) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %23 = "arith.constant"() <{value = 1 : index}> : () -> index
      %24 = "arith.addi"(%arg6, %23) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %25 = "memref.load"(%arg2, %24) <{nontemporal = false}> : (memref<6xi32>, index) -> i32
      %26 = "arith.muli"(%22, %25) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %27 = "affine.apply"(%arg6) <{map = #map}> : (index) -> index
      "memref.store"(%26, %arg2, %27) <{nontemporal = false}> : (i32, memref<6xi32>, index) -> ()
      %28 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
      %29 = "arith.constant"() <{value = 3 : index}> : () -> index
      %30 = "arith.constant"() <{value = 0 : index}> : () -> index
      %31 = "arith.constant"() <{value = -1 : index}> : () -> index
      %32 = "arith.cmpi"(%arg6, %30) <{predicate = 2 : i64}> : (index, index) -> i1
      %33 = "arith.subi"(%31, %arg6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %34 = "arith.select"(%32, %33, %arg6) : (i1, index, index) -> index
      %35 = "arith.divsi"(%34, %29) : (index, index) -> index
      %36 = "arith.subi"(%31, %35) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %37 = "arith.select"(%32, %36, %35) : (i1, index, index) -> index
      %38 = "arith.constant"() <{value = 2 : index}> : () -> index
      %39 = "arith.addi"(%37, %38) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %40 = "memref.load"(%10, %39) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
      %41 = "arith.addi"(%40, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %42 = "memref.load"(%arg3, %arg6, %arg6) <{nontemporal = false}> : (memref<4x5xi32>, index, index) -> i32
      %43 = "arith.xori"(%41, %42) : (i32, i32) -> i32
      "memref.store"(%43, %28, %1) <{nontemporal = false}> : (i32, memref<1xi32>, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
