// Flang's alias tags take it that a POINTER points only at a TARGET. Where the
// input breaks that rule, a false tag is no fault of the pass.

// RUN: firfuzz check %s --passes fir-add-alias-tags --oracles interpret | FileCheck %s
// CHECK: @unmarked: unknown: alias tags may assume that a POINTER points only at a TARGET
// CHECK: @marked: tested
// CHECK: @caller: unknown: alias tags may assume

module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<32> : vector<2xi64>>} {
  func.func @unmarked(%p: !fir.ref<!fir.box<!fir.ptr<i32>>>, %x: !fir.ref<i32>, %v: i32) -> i32 {
    fir.store %v to %x : !fir.ref<i32>
    %box = fir.embox %x : (!fir.ref<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %box to %p : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %again = fir.load %p : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %address = fir.box_addr %again : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
    %read = fir.load %address : !fir.ptr<i32>
    return %read : i32
  }
  func.func @marked(%p: !fir.ref<!fir.box<!fir.ptr<i32>>>, %x: !fir.ref<i32> {fir.target}, %v: i32) -> i32 {
    fir.store %v to %x : !fir.ref<i32>
    %box = fir.embox %x : (!fir.ref<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %box to %p : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %again = fir.load %p : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %address = fir.box_addr %again : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
    %read = fir.load %address : !fir.ptr<i32>
    return %read : i32
  }
  func.func @caller(%p: !fir.ref<!fir.box<!fir.ptr<i32>>>, %x: !fir.ref<i32>) -> i32 {
    %v = fir.load %x : !fir.ref<i32>
    %read = fir.call @unmarked(%p, %x, %v) : (!fir.ref<!fir.box<!fir.ptr<i32>>>, !fir.ref<i32>, i32) -> i32
    return %read : i32
  }
}
