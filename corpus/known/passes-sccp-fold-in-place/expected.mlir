module {
  func.func @f(%arg0: index, %arg1: i32, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.from_elements %arg1, %arg2 : vector<2xi32>
    %1:2 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %c0, %arg5 = %c0_i32) -> (index, i32) {
      %2 = vector.extract %0[%arg4] : i32 from vector<2xi32>
      scf.yield %c1, %2 : index, i32
    }
    return %1#1 : i32
  }
}
