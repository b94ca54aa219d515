module {
  func.func @f0() -> (f32, f32) {
    %cst = arith.constant dense<-1.00000012> : vector<3xf32>
    %0 = vector.broadcast %cst : vector<3xf32> to vector<3xf32>
    %1:3 = vector.to_elements %0 : vector<3xf32>
    return %1#2, %1#0 : f32, f32
  }
  func.func @f1(%arg0: i128, %arg1: index) -> (i128, i128, i128, i128) {
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %c0 : index to i128
    %c-1_i128 = arith.constant -1 : i128
    %1 = arith.floordivsi %0, %c-1_i128 : i128
    %c2658455991569831745807614120560689152_i128 = arith.constant 2658455991569831745807614120560689152 : i128
    %2 = arith.floordivsi %arg0, %c2658455991569831745807614120560689152_i128 : i128
    %3 = arith.index_cast %2 : i128 to index
    %4 = arith.index_cast %3 : index to i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %5 = arith.floordivsi %4, %c-170141183460469231731687303715884105728_i128 : i128
    %6 = arith.floordivsi %arg1, %3 : index
    %7 = arith.floordivsi %3, %3 : index
    %8 = arith.floordivsi %6, %7 : index
    %9 = arith.index_cast %8 : index to i128
    %c33554431 = arith.constant 33554431 : index
    %10 = arith.index_cast %c33554431 : index to i128
    return %1, %5, %9, %10 : i128, i128, i128, i128
  }
}
