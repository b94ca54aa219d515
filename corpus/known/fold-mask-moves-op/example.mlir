func.func @f(%v: vector<2xi32>, %x: i32) -> i32 {
  %mask = vector.constant_mask [2] : vector<2xi1>
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<2xi32> into i32 } : vector<2xi1> -> i32
  %1 = arith.maxsi %0, %x : i32
  return %1 : i32
}
