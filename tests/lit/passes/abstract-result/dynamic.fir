// Values of dynamic size that cannot stay where they are. LLVM has no such
// values, so the output is compiled and run: @main returns the number of the
// first check that fails.
// RUN: firfuzz-opt %s --firfuzz-abstract-result -o %t.fir
// RUN: flang -fc1 -emit-obj -O0 %t.fir -o %t.o && flang %t.o -o %t && %t
// RUN: firfuzz-opt %s --firfuzz-abstract-result=abstract-result-as-box -o %t.fir
// RUN: flang -fc1 -emit-obj -O2 %t.fir -o %t.o && flang %t.o -o %t && %t

!v = !fir.array<?xi32>
func.func private @exit(i32)

func.func @last(%a: !fir.ref<!v>, %n: index) -> !fir.ref<i32> {
  %s = fir.shape %n : (index) -> !fir.shape<1>
  %p = fir.array_coor %a(%s) %n : (!fir.ref<!v>, !fir.shape<1>, index) -> !fir.ref<i32>
  return %p : !fir.ref<i32>
}
func.func @put(%a: !fir.ref<!v>, %n: index, %x: i32) {
  %p = fir.call @last(%a, %n) : (!fir.ref<!v>, index) -> !fir.ref<i32>
  fir.store %x to %p : !fir.ref<i32>
  return
}
func.func @expect(%a: !fir.ref<!v>, %n: index, %x: i32) {
  %p = fir.call @last(%a, %n) : (!fir.ref<!v>, index) -> !fir.ref<i32>
  %got = fir.load %p : !fir.ref<i32>
  %right = arith.cmpi eq, %got, %x : i32
  cf.cond_br %right, ^done, ^wrong
^wrong:
  fir.call @exit(%x) : (i32) -> ()
  fir.unreachable
^done:
  return
}

func.func @written_after_load(%n: index, %x: i32) -> !v {
  %zero = arith.constant 0 : i32
  %r = fir.alloca !v, %n
  fir.call @put(%r, %n, %x) : (!fir.ref<!v>, index, i32) -> ()
  %v = fir.load %r : !fir.ref<!v>
  fir.call @put(%r, %n, %zero) : (!fir.ref<!v>, index, i32) -> ()
  return %v : !v
}

func.func @either_address(%c: i1, %n: index, %m: index, %x: i32) -> !v {
  %a = fir.alloca !v, %n
  %b = fir.alloca !v, %m
  fir.call @put(%a, %n, %x) : (!fir.ref<!v>, index, i32) -> ()
  fir.call @put(%b, %m, %x) : (!fir.ref<!v>, index, i32) -> ()
  cf.cond_br %c, ^join(%a : !fir.ref<!v>), ^join(%b : !fir.ref<!v>)
^join(%r: !fir.ref<!v>):
  %v = fir.load %r : !fir.ref<!v>
  return %v : !v
}

func.func @either_value(%c: i1, %n: index, %x: i32, %y: i32) -> !v {
  %r = fir.alloca !v, %n
  fir.call @put(%r, %n, %x) : (!fir.ref<!v>, index, i32) -> ()
  %first = fir.load %r : !fir.ref<!v>
  fir.call @put(%r, %n, %y) : (!fir.ref<!v>, index, i32) -> ()
  %second = fir.load %r : !fir.ref<!v>
  %v = arith.select %c, %first, %second : !v
  return %v : !v
}

func.func @either_call(%c: i1, %n: index, %x: i32, %y: i32) -> !v {
  %v = fir.if %c -> !v {
    %a = fir.call @written_after_load(%n, %x) : (index, i32) -> !v
    fir.result %a : !v
  } else {
    %b = fir.call @written_after_load(%n, %y) : (index, i32) -> !v
    fir.result %b : !v
  }
  return %v : !v
}

func.func @main() -> i32 {
  %yes = arith.constant true
  %no = arith.constant false
  %two = arith.constant 2 : index
  %n = arith.constant 9 : index
  %0 = arith.constant 0 : i32
  %1 = arith.constant 1 : i32
  %2 = arith.constant 2 : i32
  %3 = arith.constant 3 : i32
  %4 = arith.constant 4 : i32
  %5 = arith.constant 5 : i32
  %6 = arith.constant 6 : i32
  %b = fir.alloca !v, %n
  fir.call @put(%b, %n, %0) : (!fir.ref<!v>, index, i32) -> ()

  // The shape comes after the call.
  %v1 = fir.call @written_after_load(%n, %1) : (index, i32) -> !v
  %s = fir.shape %n : (index) -> !fir.shape<1>
  fir.save_result %v1 to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @expect(%b, %n, %1) : (!fir.ref<!v>, index, i32) -> ()

  %v2 = fir.call @either_address(%no, %two, %n, %2) : (i1, index, index, i32) -> !v
  fir.call @expect(%b, %n, %1) : (!fir.ref<!v>, index, i32) -> ()
  fir.save_result %v2 to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @expect(%b, %n, %2) : (!fir.ref<!v>, index, i32) -> ()

  // The value outlives a restore of the stack.
  %top = llvm.intr.stacksave : !llvm.ptr
  %v3 = fir.call @either_value(%yes, %n, %3, %0) : (i1, index, i32, i32) -> !v
  llvm.intr.stackrestore %top : !llvm.ptr
  %v4 = fir.call @either_call(%no, %n, %0, %4) : (i1, index, i32, i32) -> !v
  fir.save_result %v3 to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @expect(%b, %n, %3) : (!fir.ref<!v>, index, i32) -> ()
  fir.save_result %v4 to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @expect(%b, %n, %4) : (!fir.ref<!v>, index, i32) -> ()

  cf.cond_br %yes, ^first, ^second
^first:
  %v5 = fir.call @written_after_load(%n, %5) : (index, i32) -> !v
  cf.br ^join(%v5 : !v)
^second:
  %v6 = fir.call @written_after_load(%n, %6) : (index, i32) -> !v
  cf.br ^join(%v6 : !v)
^join(%v: !v):
  fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @expect(%b, %n, %5) : (!fir.ref<!v>, index, i32) -> ()
  return %0 : i32
}
