// Tensors of open shape, views and globals are judged, and not left unknown.
// RUN: %exits 1 firfuzz check %s --passes canonicalize | FileCheck %s

// CHECK-DAG: @open_shape: bounded
func.func @open_shape(%t: tensor<?x2xi32>, %x: i32) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %open = tensor.cast %t : tensor<?x2xi32> to tensor<?x?xi32>
  %rows = tensor.dim %open, %c0 : tensor<?x?xi32>
  %columns = tensor.dim %open, %c1 : tensor<?x?xi32>
  %all = tensor.splat %x[%rows, %columns] : tensor<?x?xi32>
  %sum = arith.addi %open, %all : tensor<?x?xi32>
  return %sum : tensor<?x?xi32>
}

memref.global "private" constant @sevens : memref<2x2xi32> = dense<7>

// CHECK-DAG: @constant_global: proved
func.func @constant_global() -> i32 {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @sevens : memref<2x2xi32>
  %open = memref.cast %g : memref<2x2xi32> to memref<?x2xi32>
  %x = memref.load %open[%c1, %c1] : memref<?x2xi32>
  return %x : i32
}

// CHECK-DAG: @round_trip: proved
func.func @round_trip(%m: memref<6xi32>, %x: i32) {
  %c4 = arith.constant 4 : index
  %rows = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xi32> into memref<2x3xi32>
  %flat = memref.collapse_shape %rows [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  memref.store %x, %flat[%c4] : memref<6xi32>
  return
}

// LLVM 22 forgets the mask, and returns %t.
// CHECK-DAG: wrong-code in @masked_copy
func.func @masked_copy(%t: tensor<2xi32>, %u: tensor<2xi32>, %pad: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %keep = arith.constant dense<[true, false]> : vector<2xi1>
  %v = vector.transfer_read %t[%c0], %pad, %keep {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  %w = vector.transfer_write %v, %u[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  return %w : tensor<2xi32>
}
