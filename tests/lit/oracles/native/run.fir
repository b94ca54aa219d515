// `run --native` gives what the interpreter gives, at both levels.
// RUN: firfuzz run %s --entry pair --arg 7 --arg 1,2 > %t
// RUN: firfuzz run %s --entry pair --arg 7 --arg 1,2 --native | diff %t -
// RUN: firfuzz run %s --entry pair --arg 7 --arg 1,2 --native-O2 | diff %t -
// RUN: FileCheck %s < %t
// CHECK: external @show(7)
// CHECK-NEXT: {a = 7, b = 2}

// What is undefined is not run.
// RUN: %exits 1 firfuzz run %s --entry null --native | FileCheck %s --check-prefix NULL
// NULL: undefined: access through a null pointer

!pair = !fir.type<pair{a:i32,b:i32}>
func.func private @show(i32)

func.func @pair(%x: i32, %from: !fir.ref<!pair>) -> !pair {
  fir.call @show(%x) : (i32) -> ()
  %old = fir.load %from : !fir.ref<!pair>
  %new = fir.insert_value %old, %x, ["a", !pair] : (!pair, i32) -> !pair
  return %new : !pair
}

func.func @null() -> i32 {
  %null = fir.zero_bits !fir.ref<i32>
  %value = fir.load %null : !fir.ref<i32>
  return %value : i32
}

// A descriptor of the buffer names a type that the input's run never met.
// RUN: firfuzz check %s --oracles native --passes 'abstract-result{abstract-result-as-box}' --subject ours | FileCheck %s --check-prefix BOX
// BOX: @pair: tested

// Our pass copies a result in a way that LLVM 22 lowers whole.
// RUN: firfuzz run %s --entry wide --arg 1,2 --native | FileCheck %s --check-prefix WIDE
// WIDE: {a = 1, b = 2}
!wide = !fir.type<wide{a:f80,b:i32}>
func.func @wide(%from: !fir.ref<!wide>) -> !wide {
  %value = fir.load %from : !fir.ref<!wide>
  return %value : !wide
}
