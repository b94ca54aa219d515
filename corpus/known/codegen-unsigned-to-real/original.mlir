module {
  func.func @f0(%arg0: i33, %arg1: i33, %arg2: f32, %arg3: f32) -> (i33, i33, complex<f32>, i33) {
    %0 = fir.alloca !fir.char<1,7>
    %1 = fir.alloca !fir.char<1,7>
    %c1809804227_i33 = arith.constant 1809804227 : i33
    %c7_i33 = arith.constant 7 : i33
    %2 = arith.andi %c1809804227_i33, %c7_i33 : i33
    %3 = fir.emboxchar %1, %2 : (!fir.ref<!fir.char<1,7>>, i33) -> !fir.boxchar<1>
    %4:2 = fir.unboxchar %3 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, i33)
    %5 = arith.addi %4#1, %arg0 : i33
    %c7_i33_0 = arith.constant 7 : i33
    %6 = arith.andi %5, %c7_i33_0 : i33
    %7 = fir.emboxchar %0, %6 : (!fir.ref<!fir.char<1,7>>, i33) -> !fir.boxchar<1>
    %8:2 = fir.unboxchar %7 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, i33)
    %9 = arith.subi %arg0, %8#1 : i33
    %10 = fir.alloca !fir.char<1,7>
    %11 = math.ctpop %5 : i33
    %c7_i33_1 = arith.constant 7 : i33
    %12 = arith.andi %11, %c7_i33_1 : i33
    %13 = fir.emboxchar %10, %12 : (!fir.ref<!fir.char<1,7>>, i33) -> !fir.boxchar<1>
    %14:2 = fir.unboxchar %13 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, i33)
    %15 = fir.undefined complex<f32>
    %16 = fir.convert %arg1 : (i33) -> ui8
    %17 = fir.convert %16 : (ui8) -> f32
    %18 = fir.insert_value %15, %17, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %19 = fir.insert_value %18, %arg2, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %20 = fir.undefined complex<f32>
    %21 = fir.insert_value %20, %arg3, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %22 = fir.insert_value %21, %17, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %23 = fir.addc %19, %22 : complex<f32>
    return %9, %14#1, %23, %8#1 : i33, i33, complex<f32>, i33
  }
  func.func @f1(%arg0: i1, %arg1: i1, %arg2: i1) -> i1 {
    %0 = scf.execute_region -> i1 no_inline {
      %1:2 = scf.execute_region -> (i1, i1) {
        %false = arith.constant false
        %false_0 = arith.constant false
        %2 = scf.if %false -> (i1) {
          %c2_i16 = arith.constant 2 : i16
          %3:4 = scf.while (%arg3 = %c2_i16, %arg4 = %arg1, %arg5 = %arg1, %arg6 = %arg1) : (i16, i1, i1, i1) -> (i1, i1, i1, i16) {
            %c4_i16 = arith.constant 4 : i16
            %4 = arith.cmpi ne, %arg3, %c4_i16 : i16
            %true = arith.constant true
            scf.condition(%4) %true, %arg6, %arg2, %arg3 : i1, i1, i1, i16
          } do {
          ^bb0(%arg3: i1, %arg4: i1, %arg5: i1, %arg6: i16):
            %c1_i16 = arith.constant 1 : i16
            %4 = arith.cmpi slt, %arg6, %c1_i16 : i16
            %c1_i16_1 = arith.constant 1 : i16
            %5 = arith.addi %arg6, %c1_i16_1 : i16
            scf.yield %5, %arg0, %arg1, %arg4 : i16, i1, i1, i1
          }
          scf.yield %3#0 : i1
        } else {
          scf.yield %arg2 : i1
        }
        scf.yield %2, %2 : i1, i1
      }
      scf.yield %1#0 : i1
    }
    return %0 : i1
  }
  func.func @f2(%arg0: f128) -> (f32, f128, f32, f32, f128) {
    %cst = arith.constant -0.000000e+00 : f32
    %sin, %cos = math.sincos %cst : f32
    %0 = math.log2 %cos : f32
    %1 = math.sin %0 : f32
    %sin_0, %cos_1 = math.sincos %1 : f32
    %2 = math.sin %arg0 : f128
    %sin_2, %cos_3 = math.sincos %2 : f128
    %3 = math.tanh %sin_2 : f128
    %sin_4, %cos_5 = math.sincos %3 : f128
    return %sin_0, %cos_5, %sin, %cos_1, %cos_3 : f32, f128, f32, f32, f128
  }
}
