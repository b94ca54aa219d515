module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: f32, %arg1: i1, %arg2: index, %arg3: index, %arg4: index, %arg5: f32, %arg6: i8, %arg7: i3, %arg8: i3, %arg9: i8) -> (f32, index) {
    %cst = arith.constant 0.000000e+00 : f32
    %c-4294967296 = arith.constant -4294967296 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst_0 = arith.constant -0.000000e+00 : f32
    %c-2 = arith.constant -2 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %cst_1 = arith.constant 0x7F800000 : f32
    %0 = fir.alloca f32
    %1 = fir.alloca f32
    %2 = fir.alloca f32
    fir.store %cst_1 to %2 : !fir.ref<f32>
    fir.if %true {
      fir.store %arg0 to %2 : !fir.ref<f32>
    }
    %3 = fir.load %2 : !fir.ref<f32>
    fir.store %3 to %1 : !fir.ref<f32>
    %4 = fir.alloca i1
    fir.store %arg1 to %4 : !fir.ref<i1>
    %5 = fir.load %4 : !fir.ref<i1>
    fir.if %5 {
      fir.store %cst to %1 : !fir.ref<f32>
    }
    %6 = fir.load %1 : !fir.ref<f32>
    %7 = fir.alloca index
    %8 = arith.andi %arg3, %c1 : index
    %9:2 = fir.do_loop %arg10 = %8 to %c0 step %c2 iter_args(%arg11 = %arg2, %arg12 = %arg2) -> (index, index) {
      fir.result %arg12, %arg4 : index, index
    }
    fir.store %9#0 to %7 : !fir.ref<index>
    fir.if %5 {
      %17:3 = fir.if %5 -> (index, index, index) {
        fir.result %9#1, %9#1, %c-4294967296 : index, index, index
      } else {
        fir.result %9#0, %9#1, %9#1 : index, index, index
      }
      fir.store %17#1 to %7 : !fir.ref<index>
    }
    %10 = fir.load %7 : !fir.ref<index>
    %11 = arith.andi %10, %c1 : index
    %12 = fir.alloca index
    fir.store %10 to %12 : !fir.ref<index>
    %13 = fir.load %12 : !fir.ref<index>
    %14 = arith.andi %13, %c3 : index
    %15 = fir.do_loop %arg10 = %14 to %11 step %c-2 iter_args(%arg11 = %6) -> (f32) {
      fir.result %arg5 : f32
    }
    fir.store %15 to %0 : !fir.ref<f32>
    fir.if %5 {
      %17 = fir.alloca f32
      %18:3 = fir.if %5 -> (f32, i8, i3) {
        fir.result %6, %arg6, %arg8 : f32, i8, i3
      } else {
        %20 = fir.alloca f32
        fir.store %arg5 to %20 : !fir.ref<f32>
        fir.if %5 {
          fir.store %3 to %20 : !fir.ref<f32>
        }
        %21 = fir.load %20 : !fir.ref<f32>
        fir.result %21, %arg9, %arg7 : f32, i8, i3
      }
      fir.store %18#0 to %17 : !fir.ref<f32>
      %19 = fir.load %17 : !fir.ref<f32>
      fir.store %19 to %0 : !fir.ref<f32>
    }
    %16 = fir.load %0 : !fir.ref<f32>
    return %16, %13 : f32, index
  }
  func.func @f1(%arg0: i128) -> i128 {
    %false = arith.constant false
    %c0_i128 = arith.constant 0 : i128
    %0 = fir.alloca i128
    %1 = arith.maxui %arg0, %c0_i128 : i128
    fir.store %1 to %0 : !fir.ref<i128>
    fir.if %false {
      fir.store %1 to %0 : !fir.ref<i128>
    }
    %2 = fir.load %0 : !fir.ref<i128>
    return %2 : i128
  }
  func.func @f2(%arg0: i33) -> (i33, i33) {
    %c2097153_i33 = arith.constant 2097153 : i33
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c-1_i33 = arith.constant -1 : i33
    %true = arith.constant true
    %0 = fir.if %true -> (i33) {
      fir.result %c-1_i33 : i33
    } else {
      %5 = fir.alloca i33
      fir.store %arg0 to %5 : !fir.ref<i33>
      %6 = fir.load %5 : !fir.ref<i33>
      fir.result %6 : i33
    }
    %1 = fir.convert %c-1_i33 : (i33) -> i8
    %2 = fir.convert %1 : (i8) -> !fir.logical<4>
    %3 = fir.convert %2 : (!fir.logical<4>) -> i33
    %4:3 = fir.do_loop %arg1 = %c1 to %c1 step %c-1 iter_args(%arg2 = %c-1_i33, %arg3 = %c-1_i33, %arg4 = %3) -> (i33, i33, i33) {
      fir.result %c2097153_i33, %arg3, %arg3 : i33, i33, i33
    }
    return %4#0, %4#2 : i33, i33
  }
}
