#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 5)>
#map2 = affine_map<() -> (2)>
#map3 = affine_map<() -> (4)>
#map4 = affine_map<(d0, d1) -> ((d0 ceildiv 8 + d1 mod 2) floordiv 2)>
#map5 = affine_map<() -> (1)>
#set = affine_set<(d0) : (d0 * 8 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (i3, index, i1, index, index) -> index, sym_name = "f0"}> ({
  ^bb0(%arg15: i3, %arg16: index, %arg17: i1, %arg18: index, %arg19: index):
    %49:2 = "affine.parallel"(%arg16, %arg16) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [2, 1], steps = [2], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg21: index):
      %71 = "arith.constant"() <{value = false}> : () -> i1
      "affine.yield"(%71, %71) : (i1, i1) -> ()
    }) : (index, index) -> (i1, i1)
    "cf.switch"(%arg15, %49#0, %49#0, %arg17, %49#0)[^bb3, ^bb2, ^bb3, ^bb3] <{case_operand_segments = array<i32: 1, 1, 1>, case_values = dense<[0, -1, 3]> : vector<3xi3>, operandSegmentSizes = array<i32: 1, 1, 3>}> : (i3, i1, i1, i1, i1) -> ()
  ^bb1(%50: i1):  // pred: ^bb3
    "cf.br"(%50)[^bb6] : (i1) -> ()
  ^bb2(%51: i1):  // pred: ^bb0
    "cf.br"(%49#1)[^bb3] : (i1) -> ()
  ^bb3(%52: i1):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb2
    %53 = "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map2, reductions = [2], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map3}> ({
    ^bb0(%arg20: index):
      "affine.yield"(%49#0) : (i1) -> ()
    }) : () -> i1
    "cf.switch"(%arg15, %49#0, %52, %53)[^bb1, ^bb4, ^bb6] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[-1, -3]> : vector<2xi3>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i3, i1, i1, i1) -> ()
  ^bb4(%54: i1):  // pred: ^bb3
    %55 = "arith.constant"() <{value = false}> : () -> i1
    %56 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%arg15, %55, %56, %55, %55, %56, %55)[^bb5, ^bb5] <{case_operand_segments = array<i32: 3>, case_values = dense<0> : vector<1xi3>, operandSegmentSizes = array<i32: 1, 3, 3>}> : (i3, i1, i1, i1, i1, i1, i1) -> ()
  ^bb5(%57: i1, %58: i1, %59: i1):  // 2 preds: ^bb4, ^bb4
    "cf.br"(%57)[^bb6] : (i1) -> ()
  ^bb6(%60: i1):  // 3 preds: ^bb1, ^bb3, ^bb5
    "cf.cond_br"(%60, %arg18)[^bb7, ^bb8] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, index) -> ()
  ^bb7(%61: index):  // pred: ^bb6
    "cf.br"(%61)[^bb9] : (index) -> ()
  ^bb8:  // pred: ^bb6
    "cf.br"(%arg19)[^bb9] : (index) -> ()
  ^bb9(%62: index):  // 2 preds: ^bb7, ^bb8
    %63 = "arith.constant"() <{value = true}> : () -> i1
    "cf.cond_br"(%63, %62, %62)[^bb11, ^bb10] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, index, index) -> ()
  ^bb10:  // pred: ^bb9
    "cf.br"(%arg19, %arg19)[^bb11] : (index, index) -> ()
  ^bb11(%64: index, %65: index):  // 2 preds: ^bb9, ^bb10
    %66 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    "cf.cond_br"(%60, %62, %65, %64, %62, %66, %62)[^bb12, ^bb12] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, index, index, index, index, index, index) -> ()
  ^bb12(%67: index, %68: index, %69: index):  // 2 preds: ^bb11, ^bb11
    %70 = "affine.apply"(%67, %arg19) <{map = #map4}> : (index, index) -> index
    "func.return"(%70) : (index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (index, vector<3xi1>, index, vector<3xi1>, i1, index), sym_name = "f1"}> ({
    %26 = "arith.constant"() <{value = 1 : index}> : () -> index
    %27 = "arith.constant"() <{value = -427199253408363994 : index}> : () -> index
    %28 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %29 = "arith.constant"() <{value = dense<[false, true, false]> : vector<3xi1>}> : () -> vector<3xi1>
    %30:2 = "affine.if"(%27) <{condition = #set}> ({
      %47 = "arith.constant"() <{value = 1 : index}> : () -> index
      %48 = "arith.constant"() <{value = dense<true> : vector<3xi1>}> : () -> vector<3xi1>
      "affine.yield"(%47, %48) : (index, vector<3xi1>) -> ()
    }, {
      %45 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
      %46 = "arith.constant"() <{value = dense<true> : vector<3xi1>}> : () -> vector<3xi1>
      "affine.yield"(%45, %46) : (index, vector<3xi1>) -> ()
    }) : (index) -> (index, vector<3xi1>)
    %31 = "arith.constant"() <{value = 3 : index}> : () -> index
    %32 = "arith.andi"(%30#0, %31) : (index, index) -> index
    %33 = "arith.constant"() <{value = 1 : index}> : () -> index
    %34 = "arith.addi"(%32, %33) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %35:4 = "affine.delinearize_index"(%26, %34) <{static_basis = array<i64: -9223372036854775808, 4, 4>}> : (index, index) -> (index, index, index, index)
    %36 = "arith.constant"() <{value = dense<[true, true, false]> : vector<3xi1>}> : () -> vector<3xi1>
    %37 = "arith.constant"() <{value = true}> : () -> i1
    %38 = "arith.constant"() <{value = true}> : () -> i1
    %39:3 = "affine.for"(%36, %37, %38) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 3>, step = 2 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg11: index, %arg12: vector<3xi1>, %arg13: i1, %arg14: i1):
      %44 = "arith.constant"() <{value = false}> : () -> i1
      "affine.yield"(%arg12, %44, %44) : (vector<3xi1>, i1, i1) -> ()
    }) : (vector<3xi1>, i1, i1) -> (vector<3xi1>, i1, i1)
    %40 = "arith.constant"() <{value = false}> : () -> i1
    %41 = "arith.cmpi"(%40, %39#2) <{predicate = 3 : i64}> : (i1, i1) -> i1
    %42 = "arith.select"(%41, %35#3, %34) : (i1, index, index) -> index
    %43:2 = "affine.delinearize_index"(%42) <{static_basis = array<i64: 2>}> : (index) -> (index, index)
    "func.return"(%43#0, %30#1, %35#0, %39#0, %39#1, %43#1) : (index, vector<3xi1>, index, vector<3xi1>, i1, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> vector<3x1xi8>, sym_name = "f2"}> ({
    %22 = "arith.constant"() <{value = dense<0> : vector<3x1xi8>}> : () -> vector<3x1xi8>
    %23:3 = "vector.to_elements"(%22) : (vector<3x1xi8>) -> (i8, i8, i8)
    %24 = "vector.broadcast"(%23#0) : (i8) -> vector<1xi8>
    %25 = "vector.broadcast"(%24) : (vector<1xi8>) -> vector<3x1xi8>
    "func.return"(%25) : (vector<3x1xi8>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, i1) -> (f32, f32, i1, i1), sym_name = "f3"}> ({
  ^bb0(%arg0: i1, %arg1: i1, %arg2: i1):
    %0 = "arith.constant"() <{value = 4294967296 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 4611686018427387904 : index}> : () -> index
    %3 = "arith.constant"() <{value = false}> : () -> i1
    %4 = "arith.constant"() <{value = true}> : () -> i1
    %5 = "scf.if"(%4) ({
      "scf.yield"(%arg0) : (i1) -> ()
    }, {
      %15 = "arith.constant"() <{value = 1 : i8}> : () -> i8
      %16 = "arith.constant"() <{value = 3 : i8}> : () -> i8
      %17 = "arith.addi"(%15, %16) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      %18 = "arith.constant"() <{value = 1 : i8}> : () -> i8
      %19 = "arith.constant"() <{value = true}> : () -> i1
      %20:3 = "scf.for"(%15, %17, %18, %arg1, %19, %arg2) ({
      ^bb0(%arg7: i8, %arg8: i1, %arg9: i1, %arg10: i1):
        %21 = "arith.constant"() <{value = true}> : () -> i1
        "scf.yield"(%arg9, %21, %arg9) : (i1, i1, i1) -> ()
      }) : (i8, i8, i8, i1, i1, i1) -> (i1, i1, i1)
      "scf.yield"(%20#1) : (i1) -> ()
    }) : (i1) -> i1
    %6:3 = "scf.for"(%0, %1, %2, %3, %arg0, %5) ({
    ^bb0(%arg3: index, %arg4: i1, %arg5: i1, %arg6: i1):
      %12 = "arith.constant"() <{value = true}> : () -> i1
      %13 = "arith.constant"() <{value = false}> : () -> i1
      %14 = "arith.shrsi"(%12, %13) : (i1, i1) -> i1
      "scf.yield"(%14, %14, %arg6) : (i1, i1, i1) -> ()
    }) : (index, index, index, i1, i1, i1) -> (i1, i1, i1)
    %7 = "arith.uitofp"(%6#2) : (i1) -> f32
    %8 = "arith.constant"() <{value = false}> : () -> i1
    %9 = "scf.if"(%4) ({
      %11 = "arith.constant"() <{value = false}> : () -> i1
      "scf.yield"(%11) : (i1) -> ()
    }, {
      "scf.yield"(%8) : (i1) -> ()
    }) : (i1) -> i1
    %10 = "arith.uitofp"(%9) : (i1) -> f32
    "func.return"(%7, %10, %6#0, %6#1) : (f32, f32, i1, i1) -> ()
  }) : () -> ()
}) : () -> ()
