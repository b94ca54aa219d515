module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = arith.extui %arg0 : i8 to i32
    %cst = arith.constant dense<0> : vector<2xi32>
    %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
    %2 = arith.extui %arg1 : i8 to i32
    %cst_0 = arith.constant dense<0> : vector<2xi32>
    %3 = vector.insert %2, %cst_0 [0] : i32 into vector<2xi32>
    %4 = vector.extract %1[0] : i32 from vector<2xi32>
    %5 = vector.extract %1[1] : i32 from vector<2xi32>
    %6 = vector.extract %3[0] : i32 from vector<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %7 = arith.cmpi uge, %6, %c32_i32 : i32
    %8 = arith.shrui %4, %6 : i32
    %9 = arith.select %7, %c0_i32, %8 : i32
    %10 = arith.shrui %5, %6 : i32
    %11 = arith.select %7, %c0_i32, %10 : i32
    %12 = arith.select %7, %c32_i32, %6 : i32
    %13 = arith.subi %c32_i32, %12 : i32
    %14 = arith.shli %5, %13 : i32
    %15 = arith.subi %6, %c32_i32 : i32
    %16 = arith.shrui %5, %15 : i32
    %17 = arith.select %7, %16, %14 : i32
    %18 = arith.ori %9, %17 : i32
    %cst_1 = arith.constant dense<0> : vector<2xi32>
    %19 = vector.insert %18, %cst_1 [0] : i32 into vector<2xi32>
    %20 = vector.insert %11, %19 [1] : i32 into vector<2xi32>
    %21 = vector.extract %20[0] : i32 from vector<2xi32>
    %22 = arith.trunci %21 : i32 to i8
    return %22 : i8
  }
}
