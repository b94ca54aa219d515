module {
  func.func @f0(%arg0: i8, %arg1: i1, %arg2: index, %arg3: i1) -> (i1, i1, index) {
    %0 = arith.index_cast %arg0 : i8 to index
    %c50 = arith.constant 50 : index
    %c4 = arith.constant 4 : index
    %c9 = arith.constant 9 : index
    %1 = arith.select %arg1, %c4, %c9 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %2 = arith.minsi %arg2, %c-9223372036854775807 : index
    %c2 = arith.constant 2 : index
    %3 = arith.maxsi %2, %c2 : index
    %4 = arith.muli %1, %3 : index
    %5 = arith.ori %c50, %4 : index
    %6 = arith.muli %0, %5 : index
    %c-32767 = arith.constant -32767 : index
    %7 = arith.cmpi uge, %6, %c-32767 : index
    %c11 = arith.constant 11 : index
    %c13 = arith.constant 13 : index
    %8 = arith.select %arg3, %c11, %c13 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %9 = arith.remsi %8, %c-9223372036854775808 : index
    %c9_0 = arith.constant 9 : index
    %10 = arith.cmpi ule, %9, %c9_0 : index
    return %7, %10, %6 : i1, i1, index
  }
  func.func @f1(%arg0: i1, %arg1: i1, %arg2: i8) -> (vector<4xi8>, i1) {
    %cst = arith.constant dense<1> : vector<4xi8>
    %cst_0 = arith.constant dense<4> : vector<4xi8>
    %0 = arith.select %arg0, %cst, %cst_0 : vector<4xi8>
    %cst_1 = arith.constant dense<-128> : vector<4xi8>
    %cst_2 = arith.constant dense<29> : vector<4xi8>
    %1 = arith.select %arg0, %cst_1, %cst_2 : vector<4xi8>
    %cst_3 = arith.constant dense<59> : vector<4xi8>
    %cst_4 = arith.constant dense<21> : vector<4xi8>
    %cst_5 = arith.constant dense<1> : vector<4xi8>
    %2 = arith.select %arg1, %cst_4, %cst_5 : vector<4xi8>
    %3 = arith.subi %cst_3, %2 overflow<nsw, nuw> : vector<4xi8>
    %4 = arith.subi %1, %3 overflow<nsw, nuw> : vector<4xi8>
    %cst_6 = arith.constant dense<6> : vector<4xi8>
    %cst_7 = arith.constant dense<10> : vector<4xi8>
    %5 = arith.select %arg0, %cst_6, %cst_7 : vector<4xi8>
    %6 = arith.minsi %4, %5 : vector<4xi8>
    %7 = arith.floordivsi %0, %6 : vector<4xi8>
    %c107_i8 = arith.constant 107 : i8
    %8 = arith.minsi %arg2, %c107_i8 : i8
    %c104_i8 = arith.constant 104 : i8
    %9 = arith.maxsi %8, %c104_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    %10 = arith.cmpi eq, %9, %c2_i8 : i8
    return %7, %10 : vector<4xi8>, i1
  }
  func.func @f2(%arg0: i1, %arg1: i3, %arg2: i3) -> (i1, i3) {
    %c3_i3 = arith.constant 3 : i3
    %c0_i3 = arith.constant 0 : i3
    %0 = arith.select %arg0, %c3_i3, %c0_i3 : i3
    %c3_i3_0 = arith.constant 3 : i3
    %1 = arith.muli %arg1, %c3_i3_0 overflow<nuw> : i3
    %2 = arith.divsi %0, %1 exact : i3
    %c2_i3 = arith.constant 2 : i3
    %3 = arith.cmpi ne, %2, %c2_i3 : i3
    %c3_i3_1 = arith.constant 3 : i3
    %c1_i3 = arith.constant 1 : i3
    %4 = arith.select %arg0, %c3_i3_1, %c1_i3 : i3
    %c-3_i3 = arith.constant -3 : i3
    %c1_i3_2 = arith.constant 1 : i3
    %5 = arith.remsi %c-3_i3, %c1_i3_2 : i3
    %c1_i3_3 = arith.constant 1 : i3
    %6 = arith.andi %arg2, %c1_i3_3 : i3
    %c0_i3_4 = arith.constant 0 : i3
    %7 = arith.addi %6, %c0_i3_4 : i3
    %8 = arith.ceildivsi %5, %7 : i3
    %c-4_i3 = arith.constant -4 : i3
    %9 = arith.remsi %8, %c-4_i3 : i3
    %10 = arith.ori %4, %9 : i3
    return %3, %10 : i1, i3
  }
}
