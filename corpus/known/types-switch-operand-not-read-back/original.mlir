"builtin.module"() ({
  "func.func"() <{function_type = () -> (bf16, i1), sym_name = "f0"}> ({
    %35 = "arith.constant"() <{value = true}> : () -> i1
    %36 = "arith.uitofp"(%35) : (i1) -> f16
    %37 = "arith.constant"() <{value = -6.103520e-05 : f16}> : () -> f16
    %38 = "arith.cmpf"(%36, %37) <{fastmath = #arith.fastmath<none>, predicate = 6 : i64}> : (f16, f16) -> i1
    %39 = "arith.uitofp"(%38) : (i1) -> bf16
    %40 = "arith.sitofp"(%38) : (i1) -> f16
    %41 = "arith.constant"() <{value = true}> : () -> i1
    %42 = "arith.uitofp"(%41) : (i1) -> f16
    %43 = "arith.cmpf"(%42, %40) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (f16, f16) -> i1
    %44 = "arith.constant"() <{value = false}> : () -> i1
    %45 = "arith.cmpi"(%43, %44) <{predicate = 5 : i64}> : (i1, i1) -> i1
    "func.return"(%39, %45) : (bf16, i1) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "f1"}> ({
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> index, sym_name = "f2"}> ({
    %30 = "arith.constant"() <{value = 0 : index}> : () -> index
    %31 = "arith.constant"() <{value = 576460752303423489 : index}> : () -> index
    %32 = "index.divu"(%30, %31) : (index, index) -> index
    %33 = "arith.constant"() <{value = -576460752303423489 : index}> : () -> index
    %34 = "index.divu"(%32, %33) : (index, index) -> index
    "func.return"(%34) : (index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (i64, i1), sym_name = "f3"}> ({
    %9 = "arith.constant"() <{value = true}> : () -> i1
    %10 = "arith.constant"() <{value = true}> : () -> i1
    %11 = "arith.maxsi"(%10, %9) : (i1, i1) -> i1
    %12 = "arith.constant"() <{value = -1 : i64}> : () -> i64
    %13 = "arith.constant"() <{value = dense<-1> : vector<3xi64>}> : () -> vector<3xi64>
    "cf.cond_br"(%11, %12, %13)[^bb2, ^bb1] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, i64, vector<3xi64>) -> ()
  ^bb1:  // pred: ^bb0
    %14 = "arith.constant"() <{value = -1711908530593835664 : i64}> : () -> i64
    %15 = "arith.constant"() <{value = 33554433 : i64}> : () -> i64
    %16 = "arith.minsi"(%14, %15) : (i64, i64) -> i64
    %17 = "arith.constant"() <{value = dense<-9223372036854775807> : vector<3xi64>}> : () -> vector<3xi64>
    "cf.br"(%16, %17)[^bb2] : (i64, vector<3xi64>) -> ()
  ^bb2(%18: i64, %19: vector<3xi64>):  // 2 preds: ^bb0, ^bb1
    %20:2 = "func.call"() <{callee = @f4}> : () -> (vector<3xi64>, i1)
    %21 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %22 = "arith.constant"() <{value = 16383 : i64}> : () -> i64
    %23 = "arith.constant"() <{value = dense<[18014398509481983, 9223372036854775807, -9223372036854775808]> : vector<3xi64>}> : () -> vector<3xi64>
    %24 = "arith.constant"() <{value = 1 : i64}> : () -> i64
    %25 = "arith.constant"() <{value = dense<576460752303423488> : vector<3xi64>}> : () -> vector<3xi64>
    %26 = "arith.constant"() <{value = 9 : i64}> : () -> i64
    "cf.switch"(%18, %20#0, %21, %22, %23, %24, %22, %20#0, %21, %22, %25, %26, %21)[^bb3, ^bb3, ^bb3, ^bb3] <{case_operand_segments = array<i32: 3, 3, 3>, case_values = dense<[-9223372036854775808, 1, 9223372036854775807]> : vector<3xi64>, operandSegmentSizes = array<i32: 1, 3, 9>}> : (i64, vector<3xi64>, i64, i64, vector<3xi64>, i64, i64, vector<3xi64>, i64, i64, vector<3xi64>, i64, i64) -> ()
  ^bb3(%27: vector<3xi64>, %28: i64, %29: i64):  // 4 preds: ^bb2, ^bb2, ^bb2, ^bb2
    "func.return"(%28, %20#1) : (i64, i1) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (vector<3xi64>, i1), sym_name = "f4"}> ({
    %0 = "arith.constant"() <{value = true}> : () -> i1
    %1 = "arith.maxui"(%0, %0) : (i1, i1) -> i1
    %2 = "arith.constant"() <{value = false}> : () -> i1
    %3 = "arith.minui"(%1, %2) : (i1, i1) -> i1
    %4 = "arith.constant"() <{value = dense<6957204969637147993> : vector<3xi64>}> : () -> vector<3xi64>
    %5 = "arith.constant"() <{value = dense<[9223372036854775807, 0, -1]> : vector<3xi64>}> : () -> vector<3xi64>
    "cf.cond_br"(%3, %4, %5)[^bb2, ^bb1] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, vector<3xi64>, vector<3xi64>) -> ()
  ^bb1(%6: vector<3xi64>):  // pred: ^bb0
    %7 = "arith.constant"() <{value = dense<[9223372036854775807, 72057594037927936, -9223372036854775808]> : vector<3xi64>}> : () -> vector<3xi64>
    "cf.br"(%7)[^bb2] : (vector<3xi64>) -> ()
  ^bb2(%8: vector<3xi64>):  // 2 preds: ^bb0, ^bb1
    "func.return"(%8, %3) : (vector<3xi64>, i1) -> ()
  }) : () -> ()
}) : () -> ()
