#map = affine_map<(d0) -> (-3)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func @f0(%arg0: i16, %arg1: index, %arg2: i1, %arg3: i1, %arg4: i32, %arg5: i8) -> (i32, i32) {
    %0 = arith.extsi %arg0 : i16 to i32
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %1 = arith.minui %arg1, %c6 : index
    %c25 = arith.constant 25 : index
    %c38 = arith.constant 38 : index
    %2 = arith.select %arg2, %c25, %c38 : index
    %3 = arith.maxsi %1, %2 : index
    %4 = math.cttz %3 : index
    %5 = math.cttz %4 : index
    %6:2 = affine.for %arg6 = #map(%5) to min #map1(%5) iter_args(%arg7 = %0, %arg8 = %c1_i32) -> (i32, i32) {
      %c2_i32 = arith.constant 2 : i32
      %c5_i32 = arith.constant 5 : i32
      %7 = arith.select %arg3, %c2_i32, %c5_i32 : i32
      %c4_i32 = arith.constant 4 : i32
      %8 = arith.minui %arg4, %c4_i32 : i32
      %9 = arith.extui %arg5 : i8 to i32
      %10 = arith.ceildivsi %8, %9 : i32
      affine.yield %7, %10 : i32, i32
    }
    return %6#1, %6#0 : i32, i32
  }
  func.func @f1(%arg0: i1, %arg1: index) -> i33 {
    %c31 = arith.constant 31 : index
    %c2 = arith.constant 2 : index
    %0 = arith.select %arg0, %c31, %c2 : index
    %c57 = arith.constant 57 : index
    %1 = arith.minsi %arg1, %c57 : index
    %c0 = arith.constant 0 : index
    %2 = arith.maxsi %1, %c0 : index
    %3 = arith.maxui %0, %2 : index
    %4 = index.castu %3 : index to i33
    return %4 : i33
  }
}
