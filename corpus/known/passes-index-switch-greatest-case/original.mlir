"builtin.module"() ({
  "func.func"() <{function_type = (i1, i1, i1, vector<1x2xf128>, f128, bf16, bf16, bf16, vector<1x2xbf16>, vector<1x2xbf16>, index) -> (vector<1x2xbf16>, vector<1x2xf128>, vector<1x2xf128>, vector<1x2xf128>), sym_name = "f0"}> ({
  ^bb0(%arg41: i1, %arg42: i1, %arg43: i1, %arg44: vector<1x2xf128>, %arg45: f128, %arg46: bf16, %arg47: bf16, %arg48: bf16, %arg49: vector<1x2xbf16>, %arg50: vector<1x2xbf16>, %arg51: index):
    %118 = "arith.constant"() <{value = dense<0xFF80> : vector<1x2xbf16>}> : () -> vector<1x2xbf16>
    %119 = "arith.constant"() <{value = 1 : index}> : () -> index
    %120 = "arith.constant"() <{value = 3 : index}> : () -> index
    %121 = "arith.constant"() <{value = dense<[[-1.500000e+00, 0x7FC0]]> : vector<1x2xbf16>}> : () -> vector<1x2xbf16>
    %122 = "arith.constant"() <{value = -3.000000e+00 : f128}> : () -> f128
    %123 = "arith.constant"() <{value = 0.000000e+00 : f128}> : () -> f128
    %124 = "arith.constant"() <{value = 0x80000000000000000000000000000001 : f128}> : () -> f128
    %125 = "arith.constant"() <{value = dense<3.000000e+00> : vector<1x2xbf16>}> : () -> vector<1x2xbf16>
    %126 = "arith.constant"() <{value = 9.960930e-01 : bf16}> : () -> bf16
    %127 = "arith.constant"() <{value = dense<[[1.000000e+00, 2.147480e+09]]> : vector<1x2xbf16>}> : () -> vector<1x2xbf16>
    %128 = "arith.constant"() <{value = 0xFF80 : bf16}> : () -> bf16
    %129 = "arith.constant"() <{value = dense<0.100000000000000005551115123125782702> : vector<1x2xf128>}> : () -> vector<1x2xf128>
    %130 = "arith.constant"() <{value = dense<0xFFFF0000000000000000000000000000> : vector<1x2xf128>}> : () -> vector<1x2xf128>
    %131 = "arith.constant"() <{value = dense<[[-1.275000e+02, 0xFFFF8000000000000000000000000000]]> : vector<1x2xf128>}> : () -> vector<1x2xf128>
    %132 = "arith.constant"() <{value = true}> : () -> i1
    "cf.cond_br"(%arg41, %arg43, %arg43, %arg44)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 3>}> : (i1, i1, i1, vector<1x2xf128>) -> ()
  ^bb1:  // pred: ^bb0
    "cf.br"(%arg41, %arg43, %arg44)[^bb2] : (i1, i1, vector<1x2xf128>) -> ()
  ^bb2(%133: i1, %134: i1, %135: vector<1x2xf128>):  // 2 preds: ^bb0, ^bb1
    "cf.cond_br"(%arg41, %arg42, %134)[^bb4, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i1, i1) -> ()
  ^bb3(%136: i1):  // pred: ^bb2
    "cf.br"(%136)[^bb4] : (i1) -> ()
  ^bb4(%137: i1):  // 2 preds: ^bb2, ^bb3
    "cf.cond_br"(%137, %137, %arg42, %arg42, %arg42)[^bb5, ^bb5] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, i1, i1, i1, i1) -> ()
  ^bb5(%138: i1, %139: i1):  // 2 preds: ^bb4, ^bb4
    %140:3 = "scf.if"(%arg42) ({
      "scf.yield"(%135, %135, %135) : (vector<1x2xf128>, vector<1x2xf128>, vector<1x2xf128>) -> ()
    }, {
      "scf.yield"(%135, %135, %129) : (vector<1x2xf128>, vector<1x2xf128>, vector<1x2xf128>) -> ()
    }) : (i1) -> (vector<1x2xf128>, vector<1x2xf128>, vector<1x2xf128>)
    "cf.cond_br"(%132, %arg46, %arg47)[^bb7, ^bb6] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, bf16, bf16) -> ()
  ^bb6(%141: bf16):  // pred: ^bb5
    "cf.br"(%arg48)[^bb7] : (bf16) -> ()
  ^bb7(%142: bf16):  // 2 preds: ^bb5, ^bb6
    "cf.cond_br"(%139, %128, %127, %arg49, %126, %arg50, %125)[^bb8, ^bb8] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, bf16, vector<1x2xbf16>, vector<1x2xbf16>, bf16, vector<1x2xbf16>, vector<1x2xbf16>) -> ()
  ^bb8(%143: bf16, %144: vector<1x2xbf16>, %145: vector<1x2xbf16>):  // 2 preds: ^bb7, ^bb7
    %146:3 = "func.call"(%132, %131, %138, %138, %140#1, %142, %143, %arg45) <{callee = @f1}> : (i1, vector<1x2xf128>, i1, i1, vector<1x2xf128>, bf16, bf16, f128) -> (f128, f128, vector<1x2xf128>)
    "cf.cond_br"(%139, %123, %124)[^bb10, ^bb9] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, f128, f128) -> ()
  ^bb9(%147: f128):  // pred: ^bb8
    "cf.br"(%arg45)[^bb10] : (f128) -> ()
  ^bb10(%148: f128):  // 2 preds: ^bb8, ^bb9
    "cf.cond_br"(%137, %arg45, %124, %148, %arg45)[^bb12, ^bb11] <{operandSegmentSizes = array<i32: 1, 3, 1>}> : (i1, f128, f128, f128, f128) -> ()
  ^bb11(%149: f128):  // pred: ^bb10
    "cf.br"(%124, %146#1, %122)[^bb12] : (f128, f128, f128) -> ()
  ^bb12(%150: f128, %151: f128, %152: f128):  // 2 preds: ^bb10, ^bb11
    %153 = "arith.andi"(%arg51, %120) : (index, index) -> index
    "cf.br"(%150, %144, %121, %153)[^bb13] : (f128, vector<1x2xbf16>, vector<1x2xbf16>, index) -> ()
  ^bb13(%154: f128, %155: vector<1x2xbf16>, %156: vector<1x2xbf16>, %157: index):  // 2 preds: ^bb12, ^bb13
    %158 = "arith.cmpi"(%157, %119) <{predicate = 6 : i64}> : (index, index) -> i1
    %159 = "arith.addi"(%157, %119) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%158, %150, %155, %155, %159, %154, %118, %118)[^bb13, ^bb14] <{operandSegmentSizes = array<i32: 1, 4, 3>}> : (i1, f128, vector<1x2xbf16>, vector<1x2xbf16>, index, f128, vector<1x2xbf16>, vector<1x2xbf16>) -> ()
  ^bb14(%160: f128, %161: vector<1x2xbf16>, %162: vector<1x2xbf16>):  // pred: ^bb13
    "func.return"(%118, %140#0, %140#1, %146#2) : (vector<1x2xbf16>, vector<1x2xf128>, vector<1x2xf128>, vector<1x2xf128>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, vector<1x2xf128>, i1, i1, vector<1x2xf128>, bf16, bf16, f128) -> (f128, f128, vector<1x2xf128>), sym_name = "f1"}> ({
  ^bb0(%arg33: i1, %arg34: vector<1x2xf128>, %arg35: i1, %arg36: i1, %arg37: vector<1x2xf128>, %arg38: bf16, %arg39: bf16, %arg40: f128):
    %109 = "arith.constant"() <{value = 0xFFFF0000000000000000000000000000 : f128}> : () -> f128
    %110 = "arith.constant"() <{value = true}> : () -> i1
    %111 = "arith.constant"() <{value = 0x80000000000000000000000000000001 : f128}> : () -> f128
    %112:2 = "scf.if"(%arg33) ({
      "scf.yield"(%arg34, %arg36) : (vector<1x2xf128>, i1) -> ()
    }, {
      "scf.yield"(%arg37, %110) : (vector<1x2xf128>, i1) -> ()
    }) : (i1) -> (vector<1x2xf128>, i1)
    "cf.cond_br"(%112#1, %arg35, %arg33, %arg38, %112#1, %arg35, %arg39)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, i1, i1, bf16, i1, i1, bf16) -> ()
  ^bb1(%113: i1, %114: i1, %115: bf16):  // 2 preds: ^bb0, ^bb0
    "cf.cond_br"(%114, %arg40, %109)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, f128, f128) -> ()
  ^bb2(%116: f128):  // pred: ^bb1
    "cf.br"(%116)[^bb3] : (f128) -> ()
  ^bb3(%117: f128):  // 2 preds: ^bb1, ^bb2
    "func.return"(%111, %117, %112#0) : (f128, f128, vector<1x2xf128>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i64, i64, i64, f16, f16) -> i64, sym_name = "f2"}> ({
  ^bb0(%arg28: i64, %arg29: i64, %arg30: i64, %arg31: f16, %arg32: f16):
    %86 = "ub.poison"() <{value = #ub.poison}> : () -> f16
    %87 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %88 = "ub.poison"() <{value = #ub.poison}> : () -> i64
    %89 = "arith.constant"() <{value = -1 : i64}> : () -> i64
    "cf.switch"(%arg29, %arg30, %arg30, %arg30)[^bb1, ^bb1, ^bb1] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[-9223372036854775808, -1]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i64, i64, i64, i64) -> ()
  ^bb1(%90: i64):  // 3 preds: ^bb0, ^bb0, ^bb0
    "cf.br"(%90)[^bb2] : (i64) -> ()
  ^bb2(%91: i64):  // pred: ^bb1
    "cf.switch"(%arg29, %arg29, %arg29, %91, %91, %arg31)[^bb4, ^bb5] <{case_operand_segments = array<i32: 3>, case_values = dense<-9223372036854775808> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 2, 3>}> : (i64, i64, i64, i64, i64, f16) -> ()
  ^bb3(%92: i64):  // 2 preds: ^bb8, ^bb8
    %93 = "ub.poison"() <{value = #ub.poison}> : () -> i64
    "cf.br"(%91, %93, %93)[^bb9] : (i64, i64, i64) -> ()
  ^bb4(%94: i64, %95: i64):  // pred: ^bb2
    "cf.br"(%91, %89, %arg31)[^bb5] : (i64, i64, f16) -> ()
  ^bb5(%96: i64, %97: i64, %98: f16):  // 2 preds: ^bb2, ^bb4
    "cf.switch"(%arg29, %arg28, %88, %96)[^bb8, ^bb6, ^bb7] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[3, -9223372036854775808]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i64, i64, i64, i64) -> ()
  ^bb6(%99: i64):  // pred: ^bb5
    "cf.br"(%87)[^bb8] : (i64) -> ()
  ^bb7(%100: i64):  // pred: ^bb5
    "cf.br"(%100)[^bb8] : (i64) -> ()
  ^bb8(%101: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %102 = "func.call"(%97, %101, %101, %98) <{callee = @f4}> : (i64, i64, i64, f16) -> i64
    "cf.switch"(%89, %91, %91, %102, %102, %102)[^bb3, ^bb3, ^bb9] <{case_operand_segments = array<i32: 1, 3>, case_values = dense<[0, -1]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 4>}> : (i64, i64, i64, i64, i64, i64) -> ()
  ^bb9(%103: i64, %104: i64, %105: i64):  // 2 preds: ^bb3, ^bb8
    "cf.switch"(%97, %86, %86)[^bb10, ^bb10] <{case_operand_segments = array<i32: 1>, case_values = dense<9223372036854775807> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i64, f16, f16) -> ()
  ^bb10(%106: f16):  // 2 preds: ^bb9, ^bb9
    "cf.switch"(%101, %arg32, %86, %arg32)[^bb11, ^bb11, ^bb11] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[7, 9223372036854775807]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i64, f16, f16, f16) -> ()
  ^bb11(%107: f16):  // 3 preds: ^bb10, ^bb10, ^bb10
    %108 = "func.call"(%arg28, %104, %98, %107) <{callee = @f3}> : (i64, i64, f16, f16) -> i64
    "func.return"(%108) : (i64) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i64, i64, f16, f16) -> i64, sym_name = "f3"}> ({
  ^bb0(%arg24: i64, %arg25: i64, %arg26: f16, %arg27: f16):
    %76 = "arith.constant"() <{value = 1.000000e+00 : f16}> : () -> f16
    %77 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %78 = "arith.addi"(%arg24, %arg25) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
    "cf.switch"(%arg24, %78, %78, %arg25)[^bb1, ^bb1, ^bb5] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[1, -2147483647]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i64, i64, i64, i64) -> ()
  ^bb1(%79: i64):  // 2 preds: ^bb0, ^bb0
    "cf.switch"(%77, %arg26, %78)[^bb2, ^bb3] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 2, 0>}> : (i64, f16, i64) -> ()
  ^bb2(%80: f16, %81: i64):  // pred: ^bb1
    "cf.br"(%76, %79, %78)[^bb4] : (f16, i64, i64) -> ()
  ^bb3:  // pred: ^bb1
    "cf.br"(%arg27, %78, %79)[^bb4] : (f16, i64, i64) -> ()
  ^bb4(%82: f16, %83: i64, %84: i64):  // 2 preds: ^bb2, ^bb3
    "cf.br"(%83)[^bb5] : (i64) -> ()
  ^bb5(%85: i64):  // 2 preds: ^bb0, ^bb4
    "func.return"(%85) : (i64) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i64, i64, i64, f16) -> i64, sym_name = "f4"}> ({
  ^bb0(%arg20: i64, %arg21: i64, %arg22: i64, %arg23: f16):
    %65 = "ub.poison"() <{value = #ub.poison}> : () -> f16
    %66 = "ub.poison"() <{value = #ub.poison}> : () -> i64
    "cf.switch"(%arg21, %arg20, %arg22, %arg20, %arg22)[^bb3, ^bb3, ^bb2] <{case_operand_segments = array<i32: 2, 0>, case_values = dense<[1, 0]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i64, i64, i64, i64, i64) -> ()
  ^bb1(%67: i64, %68: i64):  // pred: ^bb3
    "cf.br"(%67, %67)[^bb4] : (i64, i64) -> ()
  ^bb2:  // pred: ^bb0
    "cf.br"(%arg22, %arg20)[^bb3] : (i64, i64) -> ()
  ^bb3(%69: i64, %70: i64):  // 3 preds: ^bb0, ^bb0, ^bb2
    "cf.switch"(%arg20, %arg21, %arg21, %70, %70)[^bb1, ^bb4] <{case_operand_segments = array<i32: 2>, case_values = dense<0> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i64, i64, i64, i64, i64) -> ()
  ^bb4(%71: i64, %72: i64):  // 2 preds: ^bb1, ^bb3
    "cf.switch"(%72, %66, %66, %arg23, %arg20, %arg20, %65)[^bb5, ^bb5] <{case_operand_segments = array<i32: 3>, case_values = dense<-9223372036854775808> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 3, 3>}> : (i64, i64, i64, f16, i64, i64, f16) -> ()
  ^bb5(%73: i64, %74: i64, %75: f16):  // 2 preds: ^bb4, ^bb4
    "func.return"(%74) : (i64) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, i1, i16, vector<2x3xi16>, i16, i3, vector<2x3xi3>, vector<2x3xi3>) -> (vector<2x3xi3>, vector<2x3xi3>), sym_name = "f5"}> ({
  ^bb0(%arg11: i1, %arg12: i1, %arg13: i1, %arg14: i16, %arg15: vector<2x3xi16>, %arg16: i16, %arg17: i3, %arg18: vector<2x3xi3>, %arg19: vector<2x3xi3>):
    %24 = "arith.constant"() <{value = 2 : i16}> : () -> i16
    %25 = "arith.constant"() <{value = 4 : i16}> : () -> i16
    %26 = "arith.constant"() <{value = false}> : () -> i1
    %27 = "arith.constant"() <{value = 32767 : i16}> : () -> i16
    %28 = "arith.constant"() <{value = true}> : () -> i1
    %29 = "arith.constant"() <{value = 1 : i16}> : () -> i16
    %30 = "arith.constant"() <{value = dense<[[1, 3, 1], [0, 3, -4]]> : vector<2x3xi3>}> : () -> vector<2x3xi3>
    %31 = "arith.constant"() <{value = 3 : i16}> : () -> i16
    %32 = "arith.andi"(%arg14, %31) : (i16, i16) -> i16
    "cf.br"(%arg13, %arg13, %32)[^bb2] : (i1, i1, i16) -> ()
  ^bb1:  // pred: ^bb14
    "cf.br"(%30, %30)[^bb16] : (vector<2x3xi3>, vector<2x3xi3>) -> ()
  ^bb2(%33: i1, %34: i1, %35: i16):  // 2 preds: ^bb0, ^bb2
    %36 = "arith.cmpi"(%35, %31) <{predicate = 2 : i64}> : (i16, i16) -> i1
    %37 = "arith.addi"(%35, %29) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    "cf.cond_br"(%36, %arg12, %33, %37, %34, %34)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 3, 2>}> : (i1, i1, i1, i16, i1, i1) -> ()
  ^bb3(%38: i1, %39: i1):  // pred: ^bb2
    "cf.cond_br"(%arg12, %38)[^bb5, ^bb4] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i1) -> ()
  ^bb4:  // pred: ^bb3
    "cf.br"(%28)[^bb5] : (i1) -> ()
  ^bb5(%40: i1):  // 2 preds: ^bb3, ^bb4
    "cf.cond_br"(%arg12, %39, %40, %39, %40)[^bb6, ^bb11] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, i1, i1, i1, i1) -> ()
  ^bb6(%41: i1, %42: i1):  // pred: ^bb5
    "cf.cond_br"(%arg12, %39, %39)[^bb7, ^bb8] <{operandSegmentSizes = array<i32: 1, 0, 2>}> : (i1, i1, i1) -> ()
  ^bb7:  // pred: ^bb6
    "cf.br"(%41, %38)[^bb8] : (i1, i1) -> ()
  ^bb8(%43: i1, %44: i1):  // 2 preds: ^bb6, ^bb7
    "cf.br"(%43, %38, %31)[^bb9] : (i1, i1, i16) -> ()
  ^bb9(%45: i1, %46: i1, %47: i16):  // 2 preds: ^bb8, ^bb9
    "cf.cond_br"(%26, %45, %45, %25, %39, %45)[^bb9, ^bb10] <{operandSegmentSizes = array<i32: 1, 3, 2>}> : (i1, i1, i1, i16, i1, i1) -> ()
  ^bb10(%48: i1, %49: i1):  // pred: ^bb9
    "cf.br"(%44, %48)[^bb11] : (i1, i1) -> ()
  ^bb11(%50: i1, %51: i1):  // 2 preds: ^bb5, ^bb10
    "cf.br"(%28, %24)[^bb12] : (i1, i16) -> ()
  ^bb12(%52: i1, %53: i16):  // 2 preds: ^bb11, ^bb12
    %54 = "arith.cmpi"(%53, %25) <{predicate = 1 : i64}> : (i16, i16) -> i1
    %55 = "arith.addi"(%53, %29) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    "cf.cond_br"(%54, %26, %55, %26)[^bb12, ^bb13] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i1, i16, i1) -> ()
  ^bb13(%56: i1):  // pred: ^bb12
    %57 = "func.call"(%arg12, %arg16, %26, %26, %arg17, %arg18, %arg19) <{callee = @f7}> : (i1, i16, i1, i1, i3, vector<2x3xi3>, vector<2x3xi3>) -> vector<2x3xi3>
    "cf.switch"(%arg14, %arg15, %57, %arg15, %57)[^bb14, ^bb14] <{case_operand_segments = array<i32: 2>, case_values = dense<-1> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i16, vector<2x3xi16>, vector<2x3xi3>, vector<2x3xi16>, vector<2x3xi3>) -> ()
  ^bb14(%58: vector<2x3xi16>, %59: vector<2x3xi3>):  // 2 preds: ^bb13, ^bb13
    %60 = "func.call"(%51, %26, %39, %59) <{callee = @f6}> : (i1, i1, i1, vector<2x3xi3>) -> vector<2x3xi3>
    "cf.cond_br"(%arg11, %60, %arg19)[^bb1, ^bb15] <{operandSegmentSizes = array<i32: 1, 0, 2>}> : (i1, vector<2x3xi3>, vector<2x3xi3>) -> ()
  ^bb15(%61: vector<2x3xi3>, %62: vector<2x3xi3>):  // pred: ^bb14
    "cf.br"(%61, %57)[^bb16] : (vector<2x3xi3>, vector<2x3xi3>) -> ()
  ^bb16(%63: vector<2x3xi3>, %64: vector<2x3xi3>):  // 2 preds: ^bb1, ^bb15
    "func.return"(%64, %57) : (vector<2x3xi3>, vector<2x3xi3>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, i1, vector<2x3xi3>) -> vector<2x3xi3>, sym_name = "f6"}> ({
  ^bb0(%arg7: i1, %arg8: i1, %arg9: i1, %arg10: vector<2x3xi3>):
    %16 = "arith.constant"() <{value = true}> : () -> i1
    %17 = "arith.constant"() <{value = false}> : () -> i1
    "cf.cond_br"(%arg7, %17, %arg8)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, i1, i1) -> ()
  ^bb1(%18: i1, %19: i1):  // pred: ^bb0
    "cf.br"(%arg7, %arg7)[^bb3] : (i1, i1) -> ()
  ^bb2:  // pred: ^bb0
    "cf.br"(%arg9, %arg9)[^bb3] : (i1, i1) -> ()
  ^bb3(%20: i1, %21: i1):  // 2 preds: ^bb1, ^bb2
    %22 = "arith.addi"(%20, %16) <{overflowFlags = #arith.overflow<none>}> : (i1, i1) -> i1
    "cf.cond_br"(%22, %arg10)[^bb4, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, vector<2x3xi3>) -> ()
  ^bb4:  // pred: ^bb3
    "cf.br"(%arg10)[^bb5] : (vector<2x3xi3>) -> ()
  ^bb5(%23: vector<2x3xi3>):  // 2 preds: ^bb3, ^bb4
    "func.return"(%23) : (vector<2x3xi3>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i16, i1, i1, i3, vector<2x3xi3>, vector<2x3xi3>) -> vector<2x3xi3>, sym_name = "f7"}> ({
  ^bb0(%arg0: i1, %arg1: i16, %arg2: i1, %arg3: i1, %arg4: i3, %arg5: vector<2x3xi3>, %arg6: vector<2x3xi3>):
    %0 = "arith.constant"() <{value = dense<23379> : vector<2x3xi16>}> : () -> vector<2x3xi16>
    %1 = "arith.constant"() <{value = dense<-32767> : vector<2x3xi16>}> : () -> vector<2x3xi16>
    %2 = "arith.constant"() <{value = -4 : i3}> : () -> i3
    %3 = "arith.constant"() <{value = 3 : i3}> : () -> i3
    %4 = "arith.constant"() <{value = 2 : i3}> : () -> i3
    "cf.switch"(%arg1, %4, %arg4, %arg0, %arg0, %3, %arg2, %arg3)[^bb1, ^bb2, ^bb3, ^bb3] <{case_operand_segments = array<i32: 1, 3, 3>, case_values = dense<[1, -2, 9]> : vector<3xi16>, operandSegmentSizes = array<i32: 1, 0, 7>}> : (i16, i3, i3, i1, i1, i3, i1, i1) -> ()
  ^bb1:  // pred: ^bb0
    "cf.br"(%2, %arg2, %arg2)[^bb3] : (i3, i1, i1) -> ()
  ^bb2(%5: i3):  // pred: ^bb0
    "cf.br"(%4, %arg0, %arg3)[^bb3] : (i3, i1, i1) -> ()
  ^bb3(%6: i3, %7: i1, %8: i1):  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
    "cf.cond_br"(%arg0, %8, %arg3, %8, %8, %arg3, %arg3)[^bb4, ^bb4] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, i1, i1, i1, i1, i1, i1) -> ()
  ^bb4(%9: i1, %10: i1, %11: i1):  // 2 preds: ^bb3, ^bb3
    "cf.cond_br"(%9, %1, %arg5, %0, %arg6)[^bb6, ^bb5] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, vector<2x3xi16>, vector<2x3xi3>, vector<2x3xi16>, vector<2x3xi3>) -> ()
  ^bb5(%12: vector<2x3xi16>, %13: vector<2x3xi3>):  // pred: ^bb4
    "cf.br"(%0, %13)[^bb6] : (vector<2x3xi16>, vector<2x3xi3>) -> ()
  ^bb6(%14: vector<2x3xi16>, %15: vector<2x3xi3>):  // 2 preds: ^bb4, ^bb5
    "func.return"(%15) : (vector<2x3xi3>) -> ()
  }) : () -> ()
}) : () -> ()
