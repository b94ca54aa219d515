func.func @f(%x: i32) -> i32 {
  %bound = ub.poison : index
  %0 = affine.parallel (%i) = (0) to (0) reduce ("addi") -> (i32) {
    %1 = affine.parallel (%j) = (symbol(%bound)) to (symbol(%bound) + 2) reduce ("addi") -> (i32) {
      affine.yield %x : i32
    }
    affine.yield %1 : i32
  }
  return %0 : i32
}
