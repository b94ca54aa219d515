// RUN: firfuzz run %s --entry scale --arg 1.5,2,-4 --arg 2 | FileCheck %s --check-prefix=SCALE
// SCALE: [3, 4, -8]
// RUN: firfuzz run %s --entry bump --arg 41 | FileCheck %s --check-prefix=BUMP
// BUMP: external @show(42)
// BUMP-NEXT: %arg0 = &42
// RUN: firfuzz run %s --entry size --arg 5,6,7,8 | grep -x 4
// RUN: %exits 1 firfuzz run %s --entry divide --arg 0 | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: undefined: division by zero at arith.divsi in @divide, line
// RUN: %exits 3 firfuzz run %s --entry foreign --arg 0 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: unknown: no semantics for llvm.intr.bitreverse

// RUN: %exits 2 firfuzz run %s 2>&1 | FileCheck %s --check-prefix=ENTRY
// ENTRY: choose a function with --entry; the module defines scale, bump
// RUN: %exits 2 firfuzz run %s --entry divide 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: @divide takes 1 argument, not 0
// RUN: %exits 2 firfuzz run %s --entry divide --arg 256 2>&1 | FileCheck %s --check-prefix=RANGE
// RANGE: argument 0: '256' is no integer of 8 bits
// RUN: %exits 2 firfuzz run %s --entry scale --arg 1,2 --arg 2 2>&1 | FileCheck %s --check-prefix=SHORT
// SHORT: argument 0: it takes 3 numbers, not 2

!three = !fir.array<3xf32>
func.func private @show(i32)

func.func @scale(%a: !fir.ref<!three>, %factor: f32) -> !three {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %result = fir.alloca !three
  fir.do_loop %i = %c0 to %c2 step %c1 {
    %from = fir.coordinate_of %a, %i : (!fir.ref<!three>, index) -> !fir.ref<f32>
    %to = fir.coordinate_of %result, %i : (!fir.ref<!three>, index) -> !fir.ref<f32>
    %x = fir.load %from : !fir.ref<f32>
    %y = arith.mulf %x, %factor : f32
    fir.store %y to %to : !fir.ref<f32>
  }
  %v = fir.load %result : !fir.ref<!three>
  return %v : !three
}

func.func @bump(%p: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  %x = fir.load %p : !fir.ref<i32>
  %y = arith.addi %x, %one : i32
  fir.store %y to %p : !fir.ref<i32>
  fir.call @show(%y) : (i32) -> ()
  return
}

func.func @size(%a: !fir.box<!fir.array<?xi32>>) -> index {
  %c0 = arith.constant 0 : index
  %dims:3 = fir.box_dims %a, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
  return %dims#1 : index
}

func.func @divide(%x: i8) -> i8 {
  %y = arith.divsi %x, %x : i8
  return %y : i8
}

func.func @foreign(%x: i8) -> i8 {
  %y = llvm.intr.bitreverse(%x) : (i8) -> i8
  return %y : i8
}
