// One case for each row of passes/fold/Guards.cpp.
// RUN: firfuzz-opt --firfuzz-fold %s | FileCheck %s

// CHECK-LABEL: @addui_poison
// CHECK: arith.addui_extended
func.func @addui_poison(%x: i16) -> (i16, i1) {
  %poison = ub.poison : i16
  %sum, %carry = arith.addui_extended %x, %poison : i16, i1
  return %sum, %carry : i16, i1
}

// CHECK-LABEL: @wide_length
// CHECK: fir.boxchar_len
func.func @wide_length(%text: !fir.ref<!fir.char<1>>, %n: i128) -> i128 {
  %box = fir.emboxchar %text, %n : (!fir.ref<!fir.char<1>>, i128) -> !fir.boxchar<1>
  %length = fir.boxchar_len %box : (!fir.boxchar<1>) -> i128
  return %length : i128
}

// CHECK-LABEL: @ceildivs_least
// CHECK: index.ceildivs
func.func @ceildivs_least() -> index {
  %least = index.constant -9223372036854775808
  %eight = index.constant 8
  %q = index.ceildivs %least, %eight
  return %q : index
}

// CHECK-LABEL: @index_of_poison
// CHECK: affine.delinearize_index
// CHECK: affine.linearize_index
func.func @index_of_poison() -> (index, index) {
  %poison = ub.poison : index
  %digits:2 = affine.delinearize_index %poison into (4) : index, index
  %linear = affine.linearize_index [%poison, %poison] by (4) : index
  return %digits#1, %linear : index, index
}

// CHECK-LABEL: @undefined_basis
// CHECK: affine.delinearize_index %arg0 into (%c0)
// CHECK: affine.linearize_index [%arg0, %arg0] by (%c-9223372036854775808)
func.func @undefined_basis(%x: index) -> (index, index) {
  %zero = arith.constant 0 : index
  %least = arith.constant -9223372036854775808 : index
  %digits:2 = affine.delinearize_index %x into (%zero) : index, index
  %linear = affine.linearize_index [%x, %x] by (%least) : index
  return %digits#1, %linear : index, index
}

#quotient = affine_map<()[a, b] -> (a floordiv b)>
// CHECK-LABEL: @least_by_minus_one
// CHECK: affine.apply
// CHECK: affine.min
// CHECK: affine.max
// CHECK: affine.for
func.func @least_by_minus_one() -> (index, index, index, index) {
  %least = arith.constant -9223372036854775808 : index
  %minus = arith.constant -1 : index
  %apply = affine.apply #quotient()[%least, %minus]
  %min = affine.min #quotient()[%least, %minus]
  %max = affine.max #quotient()[%least, %minus]
  %last = affine.for %i = 0 to #quotient()[%least, %minus] iter_args(%p = %least) -> index {
    affine.yield %i : index
  }
  return %apply, %min, %max, %last : index, index, index, index
}

// CHECK-LABEL: @wrapping_constant
// CHECK: %[[TWICE:.*]] = affine.apply
// CHECK: affine.for {{.*}}(%[[TWICE]])
// CHECK: affine.if {{.*}}(%[[TWICE]])
// CHECK: affine.parallel {{.*}}%[[TWICE]] ceildiv 6
func.func private @effect()
func.func @wrapping_constant(%n: index) {
  %twice = affine.apply affine_map<(d) -> ((d - 5000000000000000000) * 2)>(%n)
  affine.for %i = 0 to affine_map<(d) -> (d ceildiv 6)>(%twice) {
    func.call @effect() : () -> ()
  }
  affine.if affine_set<(d) : (d ceildiv 6 >= 0)>(%twice) {
    func.call @effect() : () -> ()
  }
  affine.parallel (%i) = (0) to (%twice ceildiv 6) {
    func.call @effect() : () -> ()
  }
  return
}

// CHECK-LABEL: @lanes
// CHECK: vector.extract
// CHECK-COUNT-2: vector.insert
func.func @lanes() -> (i8, vector<2xi8>, vector<2xi8>) {
  %v = arith.constant dense<[1, 2]> : vector<2xi8>
  %minus = arith.constant -1 : index
  %three = arith.constant 3 : i8
  %poison = ub.poison : i8
  %read = vector.extract %v[%minus] : i8 from vector<2xi8>
  %written = vector.insert %three, %v[%minus] : i8 into vector<2xi8>
  %poisoned = vector.insert %poison, %v[0] : i8 into vector<2xi8>
  return %read, %written, %poisoned : i8, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: @metadata
// CHECK-NOT: arith.constant
// CHECK: return %sizes
func.func @metadata(%m: memref<?xi8>) -> index {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xi8> -> memref<i8>, index, index, index
  return %size : index
}

// CHECK-LABEL: @elements_of_poison
// CHECK: tensor.from_elements
func.func @elements_of_poison() -> tensor<1xi8> {
  %poison = ub.poison : i8
  %t = tensor.from_elements %poison : tensor<1xi8>
  return %t : tensor<1xi8>
}

// CHECK-LABEL: @complex_inverses
// CHECK: complex.sub
// CHECK: complex.add
// CHECK: complex.sub
func.func @complex_inverses(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %difference = complex.sub %a, %b : complex<f32>
  %sum = complex.add %difference, %b : complex<f32>
  %back = complex.sub %sum, %b : complex<f32>
  return %back : complex<f32>
}

// CHECK-LABEL: @two_truncations
// CHECK-COUNT-2: arith.trunci
func.func @two_truncations(%x: i32) -> i8 {
  %half = arith.trunci %x : i32 to i16
  %byte = arith.trunci %half overflow<nsw> : i16 to i8
  return %byte : i8
}

// CHECK-LABEL: @slice_of_insertion
// CHECK: vector.insert_strided_slice
func.func @slice_of_insertion(%part: vector<2xi8>, %v: vector<4xi8>) -> vector<2xi8> {
  %w = vector.insert_strided_slice %part, %v {offsets = [1], strides = [1]} : vector<2xi8> into vector<4xi8>
  %s = vector.extract_strided_slice %w {offsets = [0], sizes = [2], strides = [1]} : vector<4xi8> to vector<2xi8>
  return %s : vector<2xi8>
}

// CHECK-LABEL: @symbol_from_loop
// CHECK-COUNT-2: affine.for
func.func @symbol_from_loop(%n: index) -> index {
  %last = affine.for %i = 0 to 4 iter_args(%p = %n) -> index {
    %same = affine.for %j = 0 to 1 iter_args(%q = %n) -> index {
      affine.yield %p : index
    }
    %next = affine.apply affine_map<()[s] -> (s + 1)>()[%same]
    affine.yield %next : index
  }
  return %last : index
}

// CHECK-LABEL: @log_of_exp
// CHECK: complex.log
func.func @log_of_exp(%z: complex<f64>) -> complex<f64> {
  %exp = complex.exp %z : complex<f64>
  %log = complex.log %exp : complex<f64>
  return %log : complex<f64>
}
