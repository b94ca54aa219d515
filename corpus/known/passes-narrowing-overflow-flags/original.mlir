module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i8, %arg4: i1) -> (i1, i32, i32) {
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.andi %arg0, %c-1_i32 : i32
    %c5_i32 = arith.constant 5 : i32
    %1 = arith.addi %0, %c5_i32 : i32
    %c8_i32 = arith.constant 8 : i32
    %2 = arith.cmpi ugt, %1, %c8_i32 : i32
    %c-3_i32 = arith.constant -3 : i32
    %3 = arith.minui %arg2, %c-3_i32 : i32
    %4 = arith.extsi %arg3 : i8 to i32
    %5 = arith.andi %3, %4 : i32
    %6 = arith.maxui %arg1, %5 : i32
    %7 = arith.shli %6, %arg1 overflow<nsw> : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c67_i32 = arith.constant 67 : i32
    %8 = arith.select %arg4, %c2147483647_i32, %c67_i32 : i32
    %c31_i32 = arith.constant 31 : i32
    %9 = arith.shli %8, %c31_i32 overflow<nuw> : i32
    %10 = arith.maxsi %7, %9 : i32
    return %2, %10, %7 : i1, i32, i32
  }
  func.func @f1(%arg0: i64, %arg1: i64) -> (i1, i64) {
    %c0_i64 = arith.constant 0 : i64
    %c11_i64 = arith.constant 11 : i64
    %0 = arith.minui %arg0, %c11_i64 : i64
    %c7_i64 = arith.constant 7 : i64
    %1 = arith.minsi %arg0, %c7_i64 : i64
    %c1048575_i64 = arith.constant 1048575 : i64
    %2 = arith.maxsi %1, %c1048575_i64 : i64
    %3 = arith.divsi %0, %2 : i64
    %c12_i64 = arith.constant 12 : i64
    %4 = arith.minui %arg1, %c12_i64 : i64
    %c-5869093614053866337_i64 = arith.constant -5869093614053866337 : i64
    %5 = arith.divsi %4, %c-5869093614053866337_i64 : i64
    %6 = arith.muli %3, %5 : i64
    %7 = arith.muli %c0_i64, %6 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %8 = arith.cmpi slt, %7, %c0_i64_0 : i64
    return %8, %5 : i1, i64
  }
  func.func @f2(%arg0: index, %arg1: i8) -> index {
    %c-4294967296 = arith.constant -4294967296 : index
    %0 = arith.minui %arg0, %c-4294967296 : index
    %1 = arith.index_castui %arg1 : i8 to index
    %2 = arith.addi %0, %1 : index
    %c39 = arith.constant 39 : index
    %3 = arith.minui %arg0, %c39 : index
    %4 = arith.addi %3, %3 overflow<nuw> : index
    %5 = arith.addi %4, %4 overflow<nsw, nuw> : index
    %6 = arith.minui %2, %5 : index
    return %6 : index
  }
}
