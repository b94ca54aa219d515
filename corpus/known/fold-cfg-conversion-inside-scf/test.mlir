// RUN: tco %s -o /dev/null

// A FIR branch inside an SCF region can be lowered to LLVM IR.
func.func private @g()
func.func @f(%a: i1, %b: i1) {
  scf.if %a {
    fir.if %b {
      fir.call @g() : () -> ()
    }
  }
  return
}
