// Programs one step away from a rule, where it would be wrong. Nothing folds.
// RUN: firfuzz-opt %s -o %t
// RUN: firfuzz-opt --firfuzz-fold %s | diff %t -

func.func @may_overflow(%a: i8, %b: i9, %c: i16) -> (i16, i1) {
  %x = arith.extui %a : i8 to i16
  %y = arith.extui %b : i9 to i16
  %low, %high = arith.mului_extended %x, %y : i16
  %sum, %carry = arith.addui_extended %x, %c : i16, i1
  return %high, %carry : i16, i1
}

func.func @other_operand_subtracted(%a: i8, %b: i8) -> i8 {
  %d = arith.subi %a, %b : i8
  %sum, %carry = arith.addui_extended %d, %a : i8, i1
  return %sum : i8
}

// The first result is never wrapped, and a product by 6 may overflow.
func.func @delinearize(%x: index) -> (index, index) {
  %outer:2 = affine.delinearize_index %x into (1, 8) : index, index
  %m = affine.apply affine_map<()[s] -> (s * 6)>()[%x]
  %six:2 = affine.delinearize_index %m into (6) : index, index
  return %outer#0, %six#1 : index, index
}

// A loop of no trip gives its first value, not the one it would yield.
func.func @yields_another(%a: i8, %b: i8, %n: index) -> (i8, i8, i8) {
  %r:3 = scf.for %i = %n to %n step %n iter_args(%p = %a, %q = %b, %s = %a) -> (i8, i8, i8) {
    scf.yield %q, %p, %b : i8, i8, i8
  }
  return %r#0, %r#1, %r#2 : i8, i8, i8
}

func.func @while_swaps(%a: i8, %b: i8) -> (i8, i8) {
  %r:2 = scf.while (%p = %a, %q = %b) : (i8, i8) -> (i8, i8) {
    %more = arith.cmpi ult, %p, %q : i8
    scf.condition(%more) %q, %p : i8, i8
  } do {
  ^bb0(%p: i8, %q: i8):
    scf.yield %p, %q : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

func.func @defined_inside(%a: i8) -> i8 {
  %r = scf.execute_region -> i8 {
    %m = arith.muli %a, %a : i8
    scf.yield %m : i8
  }
  return %r : i8
}

func.func @zero_is_not_neutral(%a: i8, %n: index) -> i8 {
  %zero = arith.constant 0 : i8
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%a) -> i8 {
    scf.reduce(%zero : i8) {
    ^bb0(%x: i8, %y: i8):
      %t = arith.muli %x, %y : i8
      scf.reduce.return %t : i8
    }
  }
  return %r : i8
}

func.func @vectors(%v: vector<2xi8>, %s: i8, %at: index, %z: vector<i8>, %u: vector<1xi8>)
    -> (i8, vector<1xi8>, vector<1xi8>) {
  %w = vector.insert %s, %v[%at] : i8 into vector<2xi8>
  %e:2 = vector.to_elements %w : vector<2xi8>
  %zipped = vector.interleave %z, %z : vector<i8> -> vector<2xi8>
  %even, %odd = vector.deinterleave %zipped : vector<2xi8> -> vector<1xi8>
  %dest, %last = vector.scan <add>, %u, %z {inclusive = false, reduction_dim = 0 : i64} : vector<1xi8>, vector<i8>
  return %e#0, %even, %dest : i8, vector<1xi8>, vector<1xi8>
}

func.func @extents(%p: !fir.ref<!fir.array<?xf32>>, %n: index,
                   %pointer: !fir.box<!fir.ptr<!fir.array<10xf32>>>) -> (index, index) {
  %zero = arith.constant 0 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  %slice = fir.slice %n, %n, %n : (index, index, index) -> !fir.slice<1>
  %box = fir.embox %p(%shape) [%slice] : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  %sliced:3 = fir.box_dims %box, %zero : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
  %target:3 = fir.box_dims %pointer, %zero : (!fir.box<!fir.ptr<!fir.array<10xf32>>>, index) -> (index, index, index)
  return %sliced#1, %target#1 : index, index
}

// The result of the switch may stand for a symbol, and the counter may not.
func.func @symbol_of_counter(%n: index) -> index {
  %last = affine.for %i = 0 to 4 iter_args(%p = %n) -> index {
    %same = scf.index_switch %n -> index
    default { scf.yield %i : index }
    %next = affine.apply affine_map<()[s] -> (s + 1)>()[%same]
    affine.yield %next : index
  }
  return %last : index
}
