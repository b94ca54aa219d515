#map = affine_map<(d0) -> ((d0 mod 3) ceildiv 8)>
module {
  func.func @f0(%arg0: vector<2x2xi1>) -> (vector<2x2xi1>, vector<2x2xi1>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = vector.create_mask %c1, %c1_0 : vector<2x2xi1>
    %1 = vector.transpose %arg0, [0, 1] : vector<2x2xi1> to vector<2x2xi1>
    return %0, %1 : vector<2x2xi1>, vector<2x2xi1>
  }
  func.func @f1(%arg0: f80, %arg1: f80, %arg2: i16, %arg3: f80) -> (f80, f80, i16) {
    %c5_i16 = arith.constant 5 : i16
    %c0_i16 = arith.constant 0 : i16
    %c24576_i16 = arith.constant 24576 : i16
    %false = arith.constant false
    %c1_i16 = arith.constant 1 : i16
    %0:3 = scf.if %false -> (f80, i16, i16) {
      %cst = arith.constant -1.063700e+04 : f80
      scf.yield %cst, %c1_i16, %c1_i16 : f80, i16, i16
    } else {
      %c0_i16_0 = arith.constant 0 : i16
      %c423_i16 = arith.constant 423 : i16
      scf.yield %arg3, %c0_i16_0, %c423_i16 : f80, i16, i16
    }
    %c3_i16 = arith.constant 3 : i16
    %1 = arith.andi %0#1, %c3_i16 : i16
    %2:2 = scf.while (%arg4 = %1, %arg5 = %arg0, %arg6 = %arg0) : (i16, f80, f80) -> (f80, i16) {
      %c3_i16_0 = arith.constant 3 : i16
      %4 = arith.cmpi slt, %arg4, %c3_i16_0 : i16
      scf.condition(%4) %arg5, %arg4 : f80, i16
    } do {
    ^bb0(%arg4: f80, %arg5: i16):
      %c1_i16_0 = arith.constant 1 : i16
      %4 = arith.addi %arg5, %c1_i16_0 : i16
      scf.yield %4, %arg4, %arg1 : i16, f80, f80
    }
    %3 = scf.for %arg4 = %c5_i16 to %c0_i16 step %c24576_i16 iter_args(%arg5 = %2#0) -> (f80)  : i16 {
      scf.yield %arg3 : f80
    }
    return %3, %0#0, %2#1 : f80, f80, i16
  }
  func.func @f2(%arg0: index, %arg1: i32) -> (i32, i32) {
    %0:2 = affine.parallel (%arg2) = (2) to (3) step (2) reduce ("muli", "andi") -> (i32, i32) {
      %c-2147483647_i32 = arith.constant -2147483647 : i32
      %1 = affine.parallel (%arg3) = (0) to (0) reduce ("muli") -> (i32) {
        %2 = affine.parallel (%arg4) = (%arg0) to (%arg0 + 3) reduce ("ori") -> (i32) {
          %3 = ub.poison : index
          %4:2 = affine.parallel (%arg5) = (-%arg0 + symbol(%3)) to (-%arg0 + symbol(%3) - 1) reduce ("andi", "addi") -> (i32, i32) {
            affine.yield %arg1, %arg1 : i32, i32
          }
          affine.yield %4#0 : i32
        }
        affine.yield %2 : i32
      }
      affine.yield %c-2147483647_i32, %1 : i32, i32
    }
    return %0#0, %0#1 : i32, i32
  }
  func.func @f3(%arg0: index) -> index {
    %0 = affine.min #map(%arg0)
    return %0 : index
  }
}
