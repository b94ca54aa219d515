// A fold that leaves its own op invalid, to be erased, is not blamed for the wrong
// code of a later one.

// RUN: %exits 1 firfuzz check %s --passes canonicalize --oracles verify,interpret | FileCheck %s
// CHECK: folding arith.index_cast IndexCastOfIndexCast

func.func @f(%v: vector<2xi8>, %i: index) -> (i8, index) {
  %all = arith.constant dense<true> : vector<2xi1>
  %sum = vector.mask %all { vector.reduction <add>, %v : vector<2xi8> into i8 } : vector<2xi1> -> i8
  %narrow = arith.index_cast %i : index to i8
  %wide = arith.index_cast %narrow : i8 to index
  return %sum, %wide : i8, index
}
