// One case for each row of passes/fold/Guards.cpp.
// RUN: firfuzz-opt --firfuzz-fold %s | FileCheck %s

// CHECK-LABEL: @addui_poison
// CHECK: arith.addui_extended
func.func @addui_poison(%x: i16) -> (i16, i1) {
  %poison = ub.poison : i16
  %sum, %carry = arith.addui_extended %x, %poison : i16, i1
  return %sum, %carry : i16, i1
}

// CHECK-LABEL: @ceildivs_least
// CHECK: index.ceildivs
func.func @ceildivs_least() -> index {
  %least = index.constant -9223372036854775808
  %eight = index.constant 8
  %q = index.ceildivs %least, %eight
  return %q : index
}
