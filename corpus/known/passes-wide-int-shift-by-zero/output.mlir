module {
  func.func @f(%arg0: i8) -> i8 {
    %0 = arith.extui %arg0 : i8 to i32
    %cst = arith.constant dense<0> : vector<2xi32>
    %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
    %2 = vector.extract %1[0] : i32 from vector<2xi32>
    %3 = vector.extract %1[1] : i32 from vector<2xi32>
    %4 = vector.extract %1[0] : i32 from vector<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %5 = arith.cmpi uge, %4, %c32_i32 : i32
    %6 = arith.shrui %2, %4 : i32
    %7 = arith.select %5, %c0_i32, %6 : i32
    %8 = arith.shrui %3, %4 : i32
    %9 = arith.select %5, %c0_i32, %8 : i32
    %10 = arith.select %5, %c32_i32, %4 : i32
    %11 = arith.subi %c32_i32, %10 : i32
    %12 = arith.shli %3, %11 : i32
    %13 = arith.subi %4, %c32_i32 : i32
    %14 = arith.shrui %3, %13 : i32
    %15 = arith.select %5, %14, %12 : i32
    %16 = arith.ori %7, %15 : i32
    %cst_0 = arith.constant dense<0> : vector<2xi32>
    %17 = vector.insert %16, %cst_0 [0] : i32 into vector<2xi32>
    %18 = vector.insert %9, %17 [1] : i32 into vector<2xi32>
    %19 = vector.extract %18[0] : i32 from vector<2xi32>
    %20 = arith.trunci %19 : i32 to i8
    return %20 : i8
  }
}
