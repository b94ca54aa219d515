module {
  func.func @f0(%arg0: vector<1xi8>) -> (vector<1xi8>, vector<1xi8>) {
    %cst = arith.constant dense<1> : vector<1xi8>
    %0 = arith.ceildivui %arg0, %cst : vector<1xi8>
    %cst_0 = arith.constant dense<-128> : vector<1xi8>
    %1 = arith.remui %0, %cst_0 : vector<1xi8>
    %cst_1 = arith.constant dense<0> : vector<1xi8>
    %cst_2 = arith.constant dense<-1> : vector<1xi8>
    %2 = arith.ceildivsi %1, %cst_2 : vector<1xi8>
    %3 = arith.remsi %1, %2 : vector<1xi8>
    %cst_3 = arith.constant dense<1> : vector<1xi8>
    %4 = arith.ceildivsi %3, %cst_3 : vector<1xi8>
    return %2, %4 : vector<1xi8>, vector<1xi8>
  }
  func.func @f1(%arg0: i1, %arg1: complex<f32>, %arg2: i16, %arg3: complex<f32>, %arg4: complex<f32>) -> (i16, complex<f32>, i1, i16, complex<f32>) {
    %false = arith.constant false
    %c2_i16 = arith.constant 2 : i16
    %0:3 = scf.execute_region -> (i1, i16, i1) no_inline {
      %false_0 = arith.constant false
      scf.yield %false_0, %c2_i16, %arg0 : i1, i16, i1
    }
    %c-32767_i16 = arith.constant -32767 : i16
    %1:3 = scf.if %0#0 -> (i16, i16, complex<f32>) {
      %false_0 = arith.constant false
      %c9_i16 = arith.constant 9 : i16
      %3 = scf.if %false_0 -> (i16) {
        %c-1 = arith.constant -1 : index
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %c1 = arith.constant 1 : index
        %c1_1 = arith.constant 1 : index
        %c3 = arith.constant 3 : index
        %5 = scf.parallel (%arg5, %arg6) = (%c-1, %c1) to (%c-9223372036854775808, %c1_1) step (%c9223372036854775807, %c3) init (%0#1) -> i16 {
          %c0 = arith.constant 0 : index
          %c1_2 = arith.constant 1 : index
          %c1_3 = arith.constant 1 : index
          %c1_4 = arith.constant 1 : index
          %c2 = arith.constant 2 : index
          %6 = arith.addi %c1_4, %c2 overflow<nsw> : index
          %c1_5 = arith.constant 1 : index
          %c-32768_i16 = arith.constant -32768 : i16
          %c0_i16_6 = arith.constant 0 : i16
          %7:2 = scf.parallel (%arg7, %arg8) = (%c0, %c1_4) to (%c1_2, %6) step (%c1_3, %c1_5) init (%c-32768_i16, %c0_i16_6) -> (i16, i16) {
            scf.reduce(%arg2, %0#1 : i16, i16) {
            ^bb0(%arg9: i16, %arg10: i16):
              %8 = arith.maxsi %arg9, %arg10 : i16
              scf.reduce.return %8 : i16
            }, {
            ^bb0(%arg9: i16, %arg10: i16):
              %8 = arith.addi %arg9, %arg10 : i16
              scf.reduce.return %8 : i16
            }
          }
          scf.reduce(%7#0 : i16) {
          ^bb0(%arg7: i16, %arg8: i16):
            %8 = arith.addi %arg7, %arg8 : i16
            scf.reduce.return %8 : i16
          }
        }
        scf.yield %5 : i16
      } else {
        scf.yield %c9_i16 : i16
      }
      %c-1_i16 = arith.constant -1 : i16
      %4:2 = scf.if %false_0 -> (i16, i16) {
        scf.yield %3, %3 : i16, i16
      } else {
        %c0_i16_1 = arith.constant 0 : i16
        %c2_i16_2 = arith.constant 2 : i16
        %c3_i16 = arith.constant 3 : i16
        %5:2 = scf.for unsigned %arg5 = %c0_i16_1 to %c2_i16_2 step %c3_i16 iter_args(%arg6 = %3, %arg7 = %0#1) -> (i16, i16)  : i16 {
          %c-1_i16_3 = arith.constant -1 : i16
          %c64_i16 = arith.constant 64 : i16
          scf.yield %c-1_i16_3, %c64_i16 : i16, i16
        }
        scf.yield %5#0, %5#0 : i16, i16
      }
      scf.yield %3, %4#1, %arg1 : i16, i16, complex<f32>
    } else {
      %c23563_i16 = arith.constant 23563 : i16
      scf.yield %c23563_i16, %arg2, %arg3 : i16, i16, complex<f32>
    }
    %c0_i16 = arith.constant 0 : i16
    %c4_i16 = arith.constant 4 : i16
    %c1_i16 = arith.constant 1 : i16
    %2 = scf.for %arg5 = %c0_i16 to %c4_i16 step %c1_i16 iter_args(%arg6 = %arg4) -> (complex<f32>)  : i16 {
      %cst = complex.constant [-0.000000e+00 : f32, 1.000000e+00 : f32] : complex<f32>
      scf.yield %cst : complex<f32>
    }
    return %1#1, %2, %0#2, %1#0, %1#2 : i16, complex<f32>, i1, i16, complex<f32>
  }
  func.func @f2(%arg0: vector<4x2x3xi3>, %arg1: vector<2x3xbf16>, %arg2: bf16, %arg3: vector<3xindex>) -> (vector<2x3xbf16>, vector<2x3xi3>, vector<2x3xbf16>, bf16, vector<2x3xi1>, vector<2x3xbf16>, vector<2x3xbf16>) {
    %cst = arith.constant dense<[[[3.000000e+00, 1.275000e+02, -0.000000e+00], [0.000000e+00, 2.000000e+00, 2.500000e+00]], [[-3.000000e+00, 0.000000e+00, 0.000000e+00], [0.000000e+00, 1.500000e+00, 1.000000e+00]]]> : vector<2x2x3xbf16>
    %0 = vector.extract %cst[1] : vector<2x3xbf16> from vector<2x2x3xbf16>
    %1 = vector.extract %arg0[1] : vector<2x3xi3> from vector<4x2x3xi3>
    %cst_0 = arith.constant dense<[[[0.000000e+00, -1.175490e-38, 0x7FC0], [1.000000e+00, 0.000000e+00, 2.000000e+00]], [[5.000000e-01, 0.000000e+00, 0x7FC0], [2.000000e+00, -1.000000e+00, 0.000000e+00]], [[1.000980e-01, 5.000000e-01, -9.999220e+09], [0xFFC0, 0.000000e+00, 0x7FC0]], [[0xFF80, -1.275000e+02, 0.000000e+00], [1.000000e+00, 3.000000e+00, 1.000980e-01]]]> : vector<4x2x3xbf16>
    %2 = vector.extract %cst_0[2] : vector<2x3xbf16> from vector<4x2x3xbf16>
    %3 = arith.maximumf %2, %2 : vector<2x3xbf16>
    %4 = arith.maximumf %3, %arg1 : vector<2x3xbf16>
    %5 = arith.maximumf %0, %arg1 : vector<2x3xbf16>
    %6 = arith.maximumf %4, %5 : vector<2x3xbf16>
    %7 = arith.maximumf %arg2, %arg2 : bf16
    %c-1 = arith.constant -1 : index
    %8 = vector.extract %arg3[2] : index from vector<3xindex>
    %9 = vector.create_mask %c-1, %8 : vector<2x3xi1>
    %cst_1 = arith.constant dense<[[[9.999220e+09, -1.000980e-01, -5.000000e-01], [-3.389530e+38, 0xFF80, 1.000000e+00]], [[0x7F80, 1.175490e-38, -1.000980e-01], [9.999220e+09, 0xFF80, 0.000000e+00]], [[0.000000e+00, 2.000000e+00, -2.500000e+00], [0.000000e+00, -0.000000e+00, -0.000000e+00]], [[1.500000e+00, 0xFF80, 3.389530e+38], [-1.000980e-01, 1.000000e+00, 0.000000e+00]]]> : vector<4x2x3xbf16>
    %10 = vector.extract %cst_1[2] : vector<2x3xbf16> from vector<4x2x3xbf16>
    %11 = arith.maximumf %2, %10 : vector<2x3xbf16>
    return %0, %1, %6, %7, %9, %11, %4 : vector<2x3xbf16>, vector<2x3xi3>, vector<2x3xbf16>, bf16, vector<2x3xi1>, vector<2x3xbf16>, vector<2x3xbf16>
  }
  func.func @f3(%arg0: vector<1xindex>, %arg1: vector<3x1xindex>) -> (vector<3x1xi32>, i1) {
    %cst = arith.constant dense<0> : vector<2x1xi32>
    %0 = vector.extract_strided_slice %cst {offsets = [0], sizes = [2], strides = [1]} : vector<2x1xi32> to vector<2x1xi32>
    %cst_0 = arith.constant dense<3> : vector<3x1xi32>
    %1 = vector.insert_strided_slice %0, %cst_0 {offsets = [0, 0], strides = [1, 1]} : vector<2x1xi32> into vector<3x1xi32>
    %cst_1 = arith.constant dense<[-1, -1, -1, 31]> : vector<4xindex>
    %2 = vector.extract %cst_1[0] : index from vector<4xindex>
    %3 = vector.extract_strided_slice %arg0 {offsets = [0], sizes = [1], strides = [1]} : vector<1xindex> to vector<1xindex>
    %4 = vector.insert_strided_slice %3, %arg1 {offsets = [0, 0], strides = [1]} : vector<1xindex> into vector<3x1xindex>
    %c1 = arith.constant 1 : index
    %5 = arith.andi %2, %c1 : index
    %6 = vector.extract %4[%5, 0] : index from vector<3x1xindex>
    %7 = index.cmp slt(%6, %2)
    return %1, %7 : vector<3x1xi32>, i1
  }
}
