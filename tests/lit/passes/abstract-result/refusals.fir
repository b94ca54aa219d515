// RUN: firfuzz-opt %s --firfuzz-abstract-result --split-input-file --verify-diagnostics

!v = !fir.array<?xi32>
func.func @copy_of_argument(%p: !fir.ref<!v>) -> !v {
  // expected-error @+1 {{the size of its '!fir.array<?xi32>' is not known here}}
  %v = fir.load %p : !fir.ref<!v>
  return %v : !v
}

// -----

!v = !fir.array<?xi32>
func.func @value_argument(%v: !v) -> !v {
  // expected-error @+1 {{is not known here}}
  return %v : !v
}

// -----

!v = !fir.array<?xi32>
func.func private @make() -> !v
func.func @never_saved() {
  // expected-error @+1 {{is not known here}}
  %v = fir.call @make() : () -> !v
  return
}

// -----

// Where the save does not run, its shape may be wrong.
!v = !fir.array<?xi32>
func.func private @make() -> !v
func.func @perhaps_saved(%c: i1, %b: !fir.ref<!v>, %n: index) {
  %s = fir.shape %n : (index) -> !fir.shape<1>
  // expected-error @+1 {{is not known here}}
  %v = fir.call @make() : () -> !v
  fir.if %c {
    fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  }
  return
}

// -----

!v = !fir.array<?xi32>
func.func private @make() -> !v
func.func @across_restore(%b: !fir.ref<!v>, %n: index) {
  %s = fir.shape %n : (index) -> !fir.shape<1>
  %top = llvm.intr.stacksave : !llvm.ptr
  // expected-error @+1 {{cannot keep this result across blocks}}
  %v = fir.call @make() : () -> !v
  llvm.intr.stackrestore %top : !llvm.ptr
  cf.br ^next
^next:
  fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  return
}

// -----

// expected-error @+1 {{a C_PTR or C_FUNPTR result must have one integer component}}
func.func private @impostor() -> !fir.type<_QMmT__builtin_c_ptr{x:f32}>

// -----

!open = !fir.type<open{a:i8,b:!fir.array<?xi32>}>
func.func private @make() -> !open
func.func @component_of_unknown_size(%b: !fir.ref<!open>) {
  // expected-error @+1 {{is not known here}}
  %v = fir.call @make() : () -> !open
  fir.save_result %v to %b : !open, !fir.ref<!open>
  return
}
