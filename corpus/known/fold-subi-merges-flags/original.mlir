module {
  func.func @f0() -> i1 {
    %false = arith.constant false
    %0 = arith.xori %false, %false : i1
    return %0 : i1
  }
  func.func @f1() -> (index, index) {
    %c-2176557289236880267 = arith.constant -2176557289236880267 : index
    %c5649518187664087883 = arith.constant 5649518187664087883 : index
    %0 = index.ceildivu %c-2176557289236880267, %c5649518187664087883
    %c-3 = arith.constant -3 : index
    %1 = index.ceildivu %0, %c-3
    %c4611686018427387903 = arith.constant 4611686018427387903 : index
    %2 = index.ceildivu %1, %c4611686018427387903
    %c6268972293510560325 = arith.constant 6268972293510560325 : index
    %c9007199254740992 = arith.constant 9007199254740992 : index
    %3 = index.ceildivu %c6268972293510560325, %c9007199254740992
    return %2, %3 : index, index
  }
  func.func @f2(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64) {
    %true = arith.constant true
    %c3_i64 = arith.constant 3 : i64
    %0 = scf.if %true -> (i64) {
      %c0_i64 = arith.constant 0 : i64
      %c-4613118869572554122_i64 = arith.constant -4613118869572554122 : i64
      %c0_i64_1 = arith.constant 0 : i64
      %c3_i64_2 = arith.constant 3 : i64
      %4 = arith.andi %arg0, %c3_i64_2 : i64
      %5:3 = scf.while (%arg3 = %4, %arg4 = %c-4613118869572554122_i64, %arg5 = %c0_i64_1) : (i64, i64, i64) -> (i64, i64, i64) {
        %c1_i64 = arith.constant 1 : i64
        %8 = arith.cmpi ult, %arg3, %c1_i64 : i64
        %9 = arith.andi %8, %true : i1
        %c2147483648_i64 = arith.constant 2147483648 : i64
        %c1_i64_3 = arith.constant 1 : i64
        %10 = arith.addi %arg3, %c1_i64_3 : i64
        scf.condition(%9) %c2147483648_i64, %arg3, %10 : i64, i64, i64
      } do {
      ^bb0(%arg3: i64, %arg4: i64, %arg5: i64):
        scf.yield %arg5, %arg4, %arg1 : i64, i64, i64
      }
      %c4_i64 = arith.constant 4 : i64
      %6 = arith.subi %c4_i64, %5#2 overflow<nsw, nuw> : i64
      %7 = arith.subi %c0_i64, %6 overflow<nuw> : i64
      scf.yield %7 : i64
    } else {
      scf.yield %c3_i64 : i64
    }
    %c3_i64_0 = arith.constant 3 : i64
    %1 = arith.andi %0, %c3_i64_0 : i64
    %2 = arith.addi %0, %1 overflow<nuw> : i64
    %c2_i64 = arith.constant 2 : i64
    %3 = scf.for %arg3 = %0 to %2 step %c2_i64 iter_args(%arg4 = %arg2) -> (i64)  : i64 {
      scf.yield %arg3 : i64
    }
    return %0, %3 : i64, i64
  }
  func.func @f3(%arg0: index) -> vector<1xindex> {
    %0 = vector.broadcast %arg0 : index to vector<1xindex>
    return %0 : vector<1xindex>
  }
}
