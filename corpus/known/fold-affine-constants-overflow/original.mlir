#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0, s1, s2, s3] -> (s0, (s1 - (s2 - s3)) floordiv 2)>
#map2 = affine_map<()[s0] -> (s0 * 4, s0 * 4)>
module {
  func.func @f0(%arg0: i1, %arg1: index, %arg2: index, %arg3: index, %arg4: i64) -> (i64, index, i64) {
    %0 = scf.if %arg0 -> (index) {
      scf.yield %arg1 : index
    } else {
      scf.yield %arg2 : index
    }
    %1 = arith.addi %arg3, %0 : index
    %2:3 = scf.execute_region -> (index, index, index) {
      scf.yield %1, %arg2, %1 : index, index, index
    }
    %c3 = arith.constant 3 : index
    %3 = arith.andi %2#1, %c3 : index
    %4 = arith.addi %1, %3 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2147483648_i64 = arith.constant 2147483648 : i64
    %5:2 = scf.parallel (%arg5, %arg6) = (%1, %c0) to (%4, %c0_0) step (%c1, %c2) init (%c2147483648_i64, %arg4) -> (i64, i64) {
      %c0_i64 = arith.constant 0 : i64
      scf.reduce(%c0_i64, %arg4 : i64, i64) {
      ^bb0(%arg7: i64, %arg8: i64):
        %6 = arith.addi %arg7, %arg8 : i64
        scf.reduce.return %6 : i64
      }, {
      ^bb0(%arg7: i64, %arg8: i64):
        %6 = arith.addi %arg7, %arg8 : i64
        scf.reduce.return %6 : i64
      }
    }
    return %5#0, %2#2, %5#1 : i64, index, i64
  }
  func.func @f1(%arg0: f64, %arg1: vector<2xf64>, %arg2: vector<3x2xf64>, %arg3: vector<2x2xf64>) -> (vector<2x2xf64>, vector<2x2xf64>) {
    %0 = vector.broadcast %arg0 : f64 to vector<2x2xf64>
    %1 = vector.shuffle %arg2, %arg3 [4, 2] : vector<3x2xf64>, vector<2x2xf64>
    %2 = vector.transpose %1, [0, 1] : vector<2x2xf64> to vector<2x2xf64>
    %3 = vector.insert_strided_slice %arg1, %2 {offsets = [1, 0], strides = [1]} : vector<2xf64> into vector<2x2xf64>
    return %0, %3 : vector<2x2xf64>, vector<2x2xf64>
  }
  func.func @f2(%arg0: index, %arg1: i33) -> i33 {
    %0 = affine.min #map(%arg0)
    %1 = affine.parallel (%arg2) = (%arg0 - %0) to (%arg0 - %0 + 3) step (2) reduce ("ori") -> (i33) {
      affine.yield %arg1 : i33
    }
    return %1 : i33
  }
  func.func @f3(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c6503435893839170233 = arith.constant 6503435893839170233 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.min #map(%c9223372036854775807)
    %1 = affine.min #map1()[%c0, %c6503435893839170233, %arg0, %0]
    %2 = affine.min #map2()[%1]
    return %2 : index
  }
}
