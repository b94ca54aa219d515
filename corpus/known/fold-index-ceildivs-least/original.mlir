"builtin.module"() ({
  "func.func"() <{function_type = (f16) -> f16, sym_name = "f0"}> ({
  ^bb0(%arg8: f16):
    %80 = "arith.bitcast"(%arg8) : (f16) -> f16
    "func.return"(%80) : (f16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, f16, i1, i8, i128, i128, i128) -> (f16, f16), sym_name = "f1"}> ({
  ^bb0(%arg0: i1, %arg1: i1, %arg2: f16, %arg3: i1, %arg4: i8, %arg5: i128, %arg6: i128, %arg7: i128):
    %36 = "arith.constant"() <{value = true}> : () -> i1
    %37 = "arith.constant"() <{value = 4194304 : i64}> : () -> i64
    "cf.cond_br"(%arg0, %arg2, %arg3)[^bb3, ^bb2] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, f16, i1) -> ()
  ^bb1(%38: i1, %39: i1):  // pred: ^bb13
    "cf.br"(%arg1, %39, %39)[^bb14] : (i1, i1, i1) -> ()
  ^bb2:  // pred: ^bb0
    "cf.br"(%arg2, %arg0)[^bb3] : (f16, i1) -> ()
  ^bb3(%40: f16, %41: i1):  // 2 preds: ^bb0, ^bb2
    %42 = "arith.constant"() <{value = false}> : () -> i1
    %43 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%arg4, %arg1, %arg1)[^bb12, ^bb12] <{case_operand_segments = array<i32: 1>, case_values = dense<-128> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i8, i1, i1) -> ()
  ^bb4(%44: i1, %45: i1):  // pred: ^bb12
    %46 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%arg4, %46, %44, %45, %41)[^bb5, ^bb6, ^bb7] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[-128, -1]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i8, i1, i1, i1, i1) -> ()
  ^bb5(%47: i1, %48: i1):  // pred: ^bb4
    "cf.br"(%arg0, %44, %45)[^bb8] : (i1, i1, i1) -> ()
  ^bb6(%49: i1):  // pred: ^bb4
    %50 = "arith.constant"() <{value = true}> : () -> i1
    %51 = "arith.constant"() <{value = true}> : () -> i1
    "cf.br"(%50, %51, %51)[^bb8] : (i1, i1, i1) -> ()
  ^bb7(%52: i1):  // pred: ^bb4
    "cf.br"(%44, %52, %52)[^bb8] : (i1, i1, i1) -> ()
  ^bb8(%53: i1, %54: i1, %55: i1):  // 3 preds: ^bb5, ^bb6, ^bb7
    %56 = "arith.constant"() <{value = -3420580288615850323 : i64}> : () -> i64
    %57 = "arith.constant"() <{value = 2147483647 : i128}> : () -> i128
    "cf.switch"(%56, %arg5, %arg5, %57, %arg6)[^bb11, ^bb9, ^bb10] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[-1, -3]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i64, i128, i128, i128, i128) -> ()
  ^bb9(%58: i128):  // pred: ^bb8
    "cf.br"(%58, %58)[^bb11] : (i128, i128) -> ()
  ^bb10(%59: i128):  // pred: ^bb8
    "cf.br"(%59, %59)[^bb11] : (i128, i128) -> ()
  ^bb11(%60: i128, %61: i128):  // 3 preds: ^bb8, ^bb9, ^bb10
    "cf.br"(%44, %54, %61)[^bb13] : (i1, i1, i128) -> ()
  ^bb12(%62: i1):  // 2 preds: ^bb3, ^bb3
    %63 = "arith.constant"() <{value = 0 : i128}> : () -> i128
    %64 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%37, %41, %42, %43, %41, %arg7, %41, %62, %63, %64, %64, %arg7)[^bb4, ^bb13, ^bb13, ^bb13] <{case_operand_segments = array<i32: 3, 3, 3>, case_values = dense<[4294967296, -1, 0]> : vector<3xi64>, operandSegmentSizes = array<i32: 1, 2, 9>}> : (i64, i1, i1, i1, i1, i128, i1, i1, i128, i1, i1, i128) -> ()
  ^bb13(%65: i1, %66: i1, %67: i128):  // 4 preds: ^bb11, ^bb12, ^bb12, ^bb12
    "cf.cond_br"(%arg0, %arg0, %36, %66, %66, %66)[^bb1, ^bb14] <{operandSegmentSizes = array<i32: 1, 2, 3>}> : (i1, i1, i1, i1, i1, i1) -> ()
  ^bb14(%68: i1, %69: i1, %70: i1):  // 2 preds: ^bb1, ^bb13
    "cf.cond_br"(%69, %arg2)[^bb16, ^bb15] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, f16) -> ()
  ^bb15:  // pred: ^bb14
    %71 = "arith.constant"() <{value = 5.000000e-01 : f16}> : () -> f16
    "cf.br"(%71)[^bb16] : (f16) -> ()
  ^bb16(%72: f16):  // 2 preds: ^bb14, ^bb15
    "cf.cond_br"(%69)[^bb17, ^bb18] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb17:  // pred: ^bb16
    "cf.br"(%68, %68)[^bb19] : (i1, i1) -> ()
  ^bb18:  // pred: ^bb16
    "cf.br"(%62, %62)[^bb19] : (i1, i1) -> ()
  ^bb19(%73: i1, %74: i1):  // 2 preds: ^bb17, ^bb18
    %75 = "arith.constant"() <{value = 2.500000e+00 : f16}> : () -> f16
    %76 = "math.absf"(%75) <{fastmath = #arith.fastmath<none>}> : (f16) -> f16
    "cf.cond_br"(%74, %76, %72)[^bb20, ^bb20] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, f16, f16) -> ()
  ^bb20(%77: f16):  // 2 preds: ^bb19, ^bb19
    "cf.cond_br"(%69, %77)[^bb22, ^bb21] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, f16) -> ()
  ^bb21:  // pred: ^bb20
    %78 = "arith.constant"() <{value = 9.997550e-02 : f16}> : () -> f16
    "cf.br"(%78)[^bb22] : (f16) -> ()
  ^bb22(%79: f16):  // 2 preds: ^bb20, ^bb21
    "func.return"(%72, %79) : (f16, f16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (index, vector<2x1x2xi1>, index, vector<2x1x2xindex>, index, index, index, index), sym_name = "f2"}> ({
    %0 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "index.divs"(%0, %1) : (index, index) -> index
    %3 = "arith.constant"() <{value = 4194304 : index}> : () -> index
    %4 = "index.ceildivs"(%2, %3) : (index, index) -> index
    %5 = "arith.constant"() <{value = dense<[[[false, false]], [[false, true]]]> : vector<2x1x2xi1>}> : () -> vector<2x1x2xi1>
    %6 = "arith.constant"() <{value = dense<true> : vector<1x2xi1>}> : () -> vector<1x2xi1>
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "vector.insert"(%6, %5, %7) <{static_position = array<i64: -9223372036854775808>}> : (vector<1x2xi1>, vector<2x1x2xi1>, index) -> vector<2x1x2xi1>
    %9 = "arith.constant"() <{value = -1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "arith.constant"() <{value = 1 : index}> : () -> index
    %12 = "index.ceildivu"(%10, %11) : (index, index) -> index
    %13 = "arith.constant"() <{value = 17179869185 : index}> : () -> index
    %14 = "index.divu"(%12, %13) : (index, index) -> index
    %15 = "index.divs"(%9, %14) : (index, index) -> index
    %16 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %17 = "arith.constant"() <{value = 4924770621966827161 : index}> : () -> index
    %18 = "arith.constant"() <{value = -1 : index}> : () -> index
    %19 = "arith.constant"() <{value = dense<-3475283722897286596> : vector<2x1x2xindex>}> : () -> vector<2x1x2xindex>
    %20 = "arith.constant"() <{value = 1 : index}> : () -> index
    %21 = "vector.insert"(%20, %19) <{static_position = array<i64: 1, 0, 1>}> : (index, vector<2x1x2xindex>) -> vector<2x1x2xindex>
    %22 = "arith.constant"() <{value = 70368744177664 : index}> : () -> index
    %23 = "vector.insert"(%22, %21) <{static_position = array<i64: 1, 0, 0>}> : (index, vector<2x1x2xindex>) -> vector<2x1x2xindex>
    %24:4 = "vector.to_elements"(%23) : (vector<2x1x2xindex>) -> (index, index, index, index)
    %25 = "arith.constant"() <{value = -4294967296 : index}> : () -> index
    %26 = "arith.constant"() <{value = dense<1> : vector<3xindex>}> : () -> vector<3xindex>
    %27 = "vector.extract"(%26) <{static_position = array<i64: 0>}> : (vector<3xindex>) -> index
    %28 = "arith.constant"() <{value = 1 : index}> : () -> index
    %29 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %30 = "arith.constant"() <{value = 1 : index}> : () -> index
    %31 = "arith.constant"() <{value = -950974371010646298 : index}> : () -> index
    %32 = "index.divu"(%30, %31) : (index, index) -> index
    %33 = "arith.constant"() <{value = 0 : index}> : () -> index
    %34 = "vector.from_elements"(%16, %16, %17, %18, %24#1, %25, %27, %18, %28, %29, %32, %33) : (index, index, index, index, index, index, index, index, index, index, index, index) -> vector<2x3x2xindex>
    %35 = "vector.extract_strided_slice"(%34) <{offsets = [0, 2], sizes = [2, 1], strides = [1, 1]}> : (vector<2x3x2xindex>) -> vector<2x1x2xindex>
    "func.return"(%4, %8, %15, %35, %14, %24#0, %24#2, %32) : (index, vector<2x1x2xi1>, index, vector<2x1x2xindex>, index, index, index, index) -> ()
  }) : () -> ()
}) : () -> ()
