func.func @f0(%arg0: i32, %arg1: index, %arg2: i32, %arg3: i32, %arg4: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = index.ceildivs %arg4, %c2
  return %0 : index
}
