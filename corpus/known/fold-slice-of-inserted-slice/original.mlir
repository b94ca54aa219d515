"builtin.module"() ({
  "func.func"() <{function_type = (f80, complex<f32>) -> (f80, complex<f32>, f80), sym_name = "f0"}> ({
  ^bb0(%arg17: f80, %arg18: complex<f32>):
    %67 = "math.sqrt"(%arg17) <{fastmath = #arith.fastmath<none>}> : (f80) -> f80
    %68:2 = "math.sincos"(%67) <{fastmath = #arith.fastmath<none>}> : (f80) -> (f80, f80)
    %69 = "arith.addf"(%67, %68#1) <{fastmath = #arith.fastmath<none>}> : (f80, f80) -> f80
    %70 = "complex.add"(%arg18, %arg18) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %71 = "complex.mul"(%70, %70) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"(%69, %71, %68#0) : (f80, complex<f32>, f80) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i3, f16, i1, f16, f16, i64) -> f16, sym_name = "f1"}> ({
  ^bb0(%arg10: f32, %arg11: i3, %arg12: f16, %arg13: i1, %arg14: f16, %arg15: f16, %arg16: i64):
    %32 = "arith.constant"() <{value = 2 : index}> : () -> index
    %33 = "arith.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %34 = "arith.constant"() <{value = 0x7E00 : f16}> : () -> f16
    %35:2 = "scf.index_switch"(%32) <{cases = array<i64: 1>}> ({
      %36 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
      %37 = "arith.constant"() <{value = 3 : index}> : () -> index
      %38 = "arith.andi"(%36, %37) : (index, index) -> index
      %39 = "arith.constant"() <{value = 5.000000e-01 : f16}> : () -> f16
      %40:2 = "scf.index_switch"(%38) <{cases = array<i64: -2>}> ({
        %51 = "scf.execute_region"() ({
          %53:3 = "scf.if"(%arg13) ({
            "scf.yield"(%arg14, %arg15, %arg15) : (f16, f16, f16) -> ()
          }, {
            %66 = "arith.constant"() <{value = 1.000000e+00 : f16}> : () -> f16
            "scf.yield"(%arg15, %66, %66) : (f16, f16, f16) -> ()
          }) : (i1) -> (f16, f16, f16)
          %54 = "arith.constant"() <{value = 0x7C00 : f16}> : () -> f16
          %55 = "arith.constant"() <{value = 1 : i3}> : () -> i3
          %56 = "arith.constant"() <{value = 0 : index}> : () -> index
          %57:3 = "func.call"(%54, %55, %56) <{callee = @f2}> : (f16, i3, index) -> (f16, f16, f16)
          %58 = "arith.constant"() <{value = 5.000000e-01 : f16}> : () -> f16
          "cf.switch"(%arg11, %arg12, %53#0, %57#0, %57#2, %58)[^bb3, ^bb1, ^bb2] <{case_operand_segments = array<i32: 0, 2>, case_values = dense<[0, 1]> : vector<2xi3>, operandSegmentSizes = array<i32: 1, 3, 2>}> : (i3, f16, f16, f16, f16, f16) -> ()
        ^bb1:  // pred: ^bb0
          %59 = "arith.constant"() <{value = 9.997550e-02 : f16}> : () -> f16
          "cf.br"(%arg12, %arg14, %59)[^bb3] : (f16, f16, f16) -> ()
        ^bb2(%60: f16, %61: f16):  // pred: ^bb0
          %62 = "arith.constant"() <{value = 0x7C00 : f16}> : () -> f16
          "cf.br"(%57#0, %62, %61)[^bb3] : (f16, f16, f16) -> ()
        ^bb3(%63: f16, %64: f16, %65: f16):  // 3 preds: ^bb0, ^bb1, ^bb2
          "scf.yield"(%63) : (f16) -> ()
        }) : () -> f16
        %52 = "arith.constant"() <{value = -0.000000e+00 : f32}> : () -> f32
        "scf.yield"(%51, %52) : (f16, f32) -> ()
      }, {
        %41 = "scf.execute_region"() ({
          %45 = "arith.constant"() <{value = 1.000000e+00 : f16}> : () -> f16
          %46 = "arith.constant"() <{value = 1.000000e+00 : f16}> : () -> f16
          "cf.switch"(%arg16, %arg14, %45, %46, %arg14, %arg14, %45)[^bb2, ^bb2, ^bb2, ^bb1] <{case_operand_segments = array<i32: 2, 2, 0>, case_values = dense<[1, 0, 4294967296]> : vector<3xi64>, operandSegmentSizes = array<i32: 1, 2, 4>}> : (i64, f16, f16, f16, f16, f16, f16) -> ()
        ^bb1:  // pred: ^bb0
          %47 = "arith.constant"() <{value = 0.000000e+00 : f16}> : () -> f16
          %48 = "arith.maxnumf"(%arg14, %47) <{fastmath = #arith.fastmath<none>}> : (f16, f16) -> f16
          "cf.br"(%48, %48)[^bb2] : (f16, f16) -> ()
        ^bb2(%49: f16, %50: f16):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb1
          "scf.yield"(%50) : (f16) -> ()
        }) : () -> f16
        %42 = "arith.constant"() <{value = 3.000000e+00 : f32}> : () -> f32
        %43 = "arith.constant"() <{value = 0x4D23B10E : f32}> : () -> f32
        %44 = "arith.maxnumf"(%42, %43) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "scf.yield"(%41, %44) : (f16, f32) -> ()
      }) : (index) -> (f16, f32)
      "scf.yield"(%40#1, %34) : (f32, f16) -> ()
    }, {
      "scf.yield"(%arg10, %arg15) : (f32, f16) -> ()
    }) : (index) -> (f32, f16)
    "func.return"(%35#1) : (f16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f16, i3, index) -> (f16, f16, f16), sym_name = "f2"}> ({
  ^bb0(%arg7: f16, %arg8: i3, %arg9: index):
    %16 = "arith.constant"() <{value = -2.000000e+00 : f16}> : () -> f16
    %17 = "arith.minimumf"(%arg7, %16) <{fastmath = #arith.fastmath<none>}> : (f16, f16) -> f16
    %18 = "arith.constant"() <{value = -1 : index}> : () -> index
    %19 = "arith.constant"() <{value = 3 : index}> : () -> index
    "cf.switch"(%arg8, %arg9, %18, %19, %arg9, %arg9)[^bb1, ^bb2, ^bb1, ^bb1] <{case_operand_segments = array<i32: 2, 1, 1>, case_values = dense<[3, 1, -1]> : vector<3xi3>, operandSegmentSizes = array<i32: 1, 1, 4>}> : (i3, index, index, index, index, index) -> ()
  ^bb1(%20: index):  // 3 preds: ^bb0, ^bb0, ^bb0
    %21 = "arith.constant"() <{value = -4294967296 : index}> : () -> index
    "cf.br"(%21, %20, %20)[^bb3] : (index, index, index) -> ()
  ^bb2(%22: index, %23: index):  // pred: ^bb0
    %24 = "arith.constant"() <{value = -1 : index}> : () -> index
    "cf.br"(%22, %22, %24)[^bb3] : (index, index, index) -> ()
  ^bb3(%25: index, %26: index, %27: index):  // 2 preds: ^bb1, ^bb2
    %28 = "arith.constant"() <{value = 3 : index}> : () -> index
    %29 = "arith.andi"(%27, %28) : (index, index) -> index
    %30:2 = "scf.index_switch"(%29) <{cases = array<i64>}> ({
      %31 = "arith.constant"() <{value = 6.103520e-05 : f16}> : () -> f16
      "scf.yield"(%17, %31) : (f16, f16) -> ()
    }) : (index) -> (f16, f16)
    "func.return"(%17, %30#0, %30#1) : (f16, f16, f16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, index, index) -> (i1, index), sym_name = "f3"}> ({
  ^bb0(%arg3: i1, %arg4: i1, %arg5: index, %arg6: index):
    %5 = "arith.constant"() <{value = true}> : () -> i1
    %6 = "arith.ceildivsi"(%arg3, %5) : (i1, i1) -> i1
    %7 = "arith.constant"() <{value = true}> : () -> i1
    %8 = "arith.ceildivui"(%arg4, %7) : (i1, i1) -> i1
    %9 = "arith.minsi"(%8, %7) : (i1, i1) -> i1
    %10 = "arith.minsi"(%6, %9) : (i1, i1) -> i1
    %11 = "arith.minsi"(%arg5, %arg6) : (index, index) -> index
    %12 = "arith.minsi"(%arg5, %11) : (index, index) -> index
    %13 = "arith.ceildivui"(%12, %arg5) : (index, index) -> index
    %14 = "arith.constant"() <{value = -1 : index}> : () -> index
    %15 = "arith.maxui"(%13, %14) : (index, index) -> index
    "func.return"(%10, %15) : (i1, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<3x3xi1>, vector<1xi1>, index) -> (vector<2x3xi1>, vector<2x3xi1>), sym_name = "f4"}> ({
  ^bb0(%arg0: vector<3x3xi1>, %arg1: vector<1xi1>, %arg2: index):
    %0 = "arith.constant"() <{value = dense<[[false], [true], [false]]> : vector<3x1xi1>}> : () -> vector<3x1xi1>
    %1 = "vector.insert_strided_slice"(%0, %arg0) <{offsets = [0, 1], strides = [1, 1]}> : (vector<3x1xi1>, vector<3x3xi1>) -> vector<3x3xi1>
    %2 = "vector.extract_strided_slice"(%1) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<3x3xi1>) -> vector<2x3xi1>
    %3 = "vector.create_mask"(%arg2, %arg2) : (index, index) -> vector<2x3xi1>
    %4 = "vector.insert_strided_slice"(%arg1, %3) <{offsets = [1, 1], strides = [1]}> : (vector<1xi1>, vector<2x3xi1>) -> vector<2x3xi1>
    "func.return"(%2, %4) : (vector<2x3xi1>, vector<2x3xi1>) -> ()
  }) : () -> ()
}) : () -> ()
