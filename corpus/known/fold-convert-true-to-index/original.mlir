module {
  func.func @f0() -> (complex<f32>, f64, i1, f32) {
    %0 = fir.undefined complex<f32>
    %true = arith.constant true
    %1 = arith.uitofp %true : i1 to f32
    %2 = fir.insert_value %0, %1, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %cst = arith.constant 0x7FF8000000000000 : f64
    %3 = fir.convert %cst : (f64) -> i1
    %4 = fir.convert %3 : (i1) -> f64
    %5 = fir.convert %4 : (f64) -> f32
    %6 = fir.insert_value %2, %5, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %7 = fir.undefined complex<f32>
    %cst_0 = arith.constant 3.40282347E+38 : f32
    %8 = fir.insert_value %7, %cst_0, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %9 = fir.insert_value %8, %cst_1, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %10 = fir.undefined complex<f32>
    %c-1 = arith.constant -1 : index
    %11 = fir.convert %c-1 : (index) -> f32
    %12 = fir.insert_value %10, %11, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %cst_2 = arith.constant 1.844674407370955E+19 : f64
    %13 = fir.convert %cst_2 : (f64) -> f32
    %14 = fir.insert_value %12, %13, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %15 = fir.subc %9, %14 : complex<f32>
    %16 = fir.undefined complex<f32>
    %cst_3 = arith.constant -1.401300e-45 : f32
    %17 = fir.insert_value %16, %cst_3, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %false = arith.constant false
    %18 = arith.uitofp %false : i1 to f32
    %19 = fir.insert_value %17, %18, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %20 = fir.subc %15, %19 : complex<f32>
    %cst_4 = arith.constant -1.000000e+00 : f64
    %21 = fir.convert %cst_4 : (f64) -> i1
    %22 = fir.convert %21 : (i1) -> f64
    %true_5 = arith.constant true
    %23 = fir.convert %true_5 : (i1) -> index
    %24 = fir.convert %23 : (index) -> f64
    %25 = fir.convert %24 : (f64) -> index
    %c1 = arith.constant 1 : index
    %26 = arith.cmpi sge, %25, %c1 : index
    return %20, %22, %26, %11 : complex<f32>, f64, i1, f32
  }
  func.func @f1(%arg0: i8) -> i8 {
    %c7_i8 = arith.constant 7 : i8
    %0 = arith.shrsi %arg0, %c7_i8 : i8
    %1 = math.absi %0 : i8
    %c127_i8 = arith.constant 127 : i8
    %2 = arith.minui %c127_i8, %1 : i8
    return %2 : i8
  }
  func.func @f2(%arg0: i1, %arg1: f80, %arg2: i1, %arg3: index, %arg4: i1) -> index {
    %0 = fir.alloca !fir.array<4xi32>
    %c4 = arith.constant 4 : index
    %1 = fir.convert %0 : (!fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %2 = fir.alloca index
    %3 = fir.alloca index
    %c1 = arith.constant 1 : index
    fir.store %c1 to %3 : !fir.ref<index>
    fir.if %arg0 {
      %c-1 = arith.constant -1 : index
      fir.store %c-1 to %3 : !fir.ref<index>
    }
    %4 = fir.load %3 : !fir.ref<index>
    fir.store %4 to %2 : !fir.ref<index>
    fir.if %arg0 {
      %c1_0 = arith.constant 1 : index
      %10 = arith.andi %4, %c1_0 : index
      %c3_1 = arith.constant 3 : index
      %11 = arith.andi %arg3, %c3_1 : index
      %c1_2 = arith.constant 1 : index
      %12:4 = fir.iterate_while (%arg5 = %10 to %11 step %c1_2) and (%arg6 = %arg2) iter_args(%arg7 = %4, %arg8 = %4, %arg9 = %arg1) -> (index, index, f80) {
        %c-1 = arith.constant -1 : index
        %13 = scf.if %arg4 -> (index) {
          %c-2147483648 = arith.constant -2147483648 : index
          scf.yield %c-2147483648 : index
        } else {
          %c0_3 = arith.constant 0 : index
          scf.yield %c0_3 : index
        }
        fir.result %arg6, %arg7, %13, %arg9 : i1, index, index, f80
      }
      fir.store %12#1 to %2 : !fir.ref<index>
    }
    %5 = fir.load %2 : !fir.ref<index>
    %c3 = arith.constant 3 : index
    %6 = arith.andi %5, %c3 : index
    %7 = fir.shape %6 : (index) -> !fir.shape<1>
    %8 = fir.embox %1(%7) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %9:3 = fir.box_dims %8, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
    return %9#0 : index
  }
  func.func @f3(%arg0: f32) -> (f32, f32, f32) {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = arith.remf %cst, %cst : f32
    %1 = arith.remf %0, %arg0 : f32
    %2 = arith.remf %cst, %0 fastmath<fast> : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %3 = arith.remf %cst_0, %arg0 : f32
    %4 = arith.remf %1, %3 fastmath<fast> : f32
    return %1, %2, %4 : f32, f32, f32
  }
}
