// The least f80 is no zero, though a double has nothing so small.
// RUN: firfuzz run %s --entry root_is_nan | grep -x true

func.func @root_is_nan() -> i1 {
  %least = arith.constant 0x80000000000000000001 : f80
  %half = arith.constant 0.5 : f80
  %root = math.powf %least, %half : f80
  %nan = arith.cmpf uno, %root, %root : f80
  return %nan : i1
}
