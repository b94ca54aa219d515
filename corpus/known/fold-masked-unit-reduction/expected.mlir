module {
  func.func @f(%arg0: vector<1xi8>, %arg1: i8, %arg2: vector<1xi1>) -> i8 {
    %0 = vector.extract %arg2[0] : i1 from vector<1xi1>
    %1 = vector.extract %arg0[0] : i8 from vector<1xi8>
    %2 = arith.addi %arg1, %1 : i8
    %3 = arith.select %0, %2, %arg1 : i8
    return %3 : i8
  }
}
