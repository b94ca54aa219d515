module {
  func.func @f0() -> i1 {
    %true = arith.constant true
    %0 = arith.extsi %true : i1 to i128
    %c72057594037927936_i128 = arith.constant 72057594037927936 : i128
    %c3_i128 = arith.constant 3 : i128
    cf.br ^bb1(%0, %c72057594037927936_i128, %c72057594037927936_i128, %c3_i128 : i128, i128, i128, i128)
  ^bb1(%1: i128, %2: i128, %3: i128, %4: i128):  // 2 preds: ^bb0, ^bb1
    %c0_i128 = arith.constant 0 : i128
    %5 = arith.cmpi slt, %4, %c0_i128 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %c0_i128_0 = arith.constant 0 : i128
    %c-4_i128 = arith.constant -4 : i128
    %c-170141183460469231731687303715884105728_i128_1 = arith.constant -170141183460469231731687303715884105728 : i128
    %c1_i128 = arith.constant 1 : i128
    %6 = arith.addi %4, %c1_i128 : i128
    cf.cond_br %5, ^bb1(%c-170141183460469231731687303715884105728_i128, %c-170141183460469231731687303715884105728_i128, %c0_i128_0, %6 : i128, i128, i128, i128), ^bb2(%c-170141183460469231731687303715884105728_i128, %c-4_i128, %c-170141183460469231731687303715884105728_i128_1 : i128, i128, i128)
  ^bb2(%7: i128, %8: i128, %9: i128):  // pred: ^bb1
    %c9_i128 = arith.constant 9 : i128
    %10 = arith.cmpi sle, %c9_i128, %9 : i128
    return %10 : i1
  }
  func.func @f1() -> (index, index) {
    %c-4187606743943120834 = arith.constant -4187606743943120834 : index
    %c5832582232379173376 = arith.constant 5832582232379173376 : index
    %0 = index.divs %c-4187606743943120834, %c5832582232379173376
    %c0 = arith.constant 0 : index
    %1 = arith.muli %0, %c0 : index
    %c4294967295 = arith.constant 4294967295 : index
    %2 = index.mul %c4294967295, %1
    return %2, %1 : index, index
  }
  func.func @f2(%arg0: i1, %arg1: i128, %arg2: i128) -> i128 {
    %c1_i128 = arith.constant 1 : i128
    %0:2 = scf.while (%arg3 = %c1_i128, %arg4 = %arg0) : (i128, i1) -> (i1, i128) {
      %c2_i128 = arith.constant 2 : i128
      %2 = arith.cmpi ule, %arg3, %c2_i128 : i128
      %false = arith.constant false
      %3:2 = scf.if %2 -> (i1, i1) {
        scf.yield %arg4, %arg4 : i1, i1
      } else {
        scf.yield %arg4, %false : i1, i1
      }
      scf.condition(%2) %3#1, %arg3 : i1, i128
    } do {
    ^bb0(%arg3: i1, %arg4: i128):
      %true = arith.constant true
      %2:3 = scf.if %arg3 -> (i128, i1, i1) {
        scf.yield %arg4, %arg0, %arg3 : i128, i1, i1
      } else {
        %false = arith.constant false
        %4 = scf.if %false -> (i1) {
          scf.yield %arg3 : i1
        } else {
          scf.yield %arg3 : i1
        }
        scf.yield %arg1, %4, %4 : i128, i1, i1
      }
      %c1_i128_0 = arith.constant 1 : i128
      %3 = arith.addi %arg4, %c1_i128_0 : i128
      scf.yield %3, %2#1 : i128, i1
    }
    %1 = scf.if %0#0 -> (i128) {
      %2 = ub.poison : i128
      scf.yield %2 : i128
    } else {
      %2 = ub.poison : i128
      scf.yield %2 : i128
    }
    return %1 : i128
  }
  func.func @f3(%arg0: i16, %arg1: vector<1xi32>) -> (index, vector<1xindex>, i16, vector<1xi32>) {
    %c-1 = arith.constant -1 : index
    %c-8336214002828813145 = arith.constant -8336214002828813145 : index
    %0 = arith.andi %c-8336214002828813145, %c-1 : index
    %1 = vector.step : vector<1xindex>
    %c-1_i16 = arith.constant -1 : i16
    %2 = arith.xori %arg0, %c-1_i16 : i16
    %c-1_i16_0 = arith.constant -1 : i16
    %3 = arith.xori %2, %c-1_i16_0 : i16
    %4 = arith.ori %arg1, %arg1 : vector<1xi32>
    %5 = arith.andi %4, %4 : vector<1xi32>
    %cst = arith.constant dense<-1> : vector<1xi32>
    %6 = arith.andi %5, %cst : vector<1xi32>
    return %0, %1, %3, %6 : index, vector<1xindex>, i16, vector<1xi32>
  }
}
