// RUN: fir-opt %s --promote-to-affine > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%n: index, %p: !fir.ref<i8>) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = arith.cmpi eq, %n, %c1 : index
    fir.if %0 {
      %1 = fir.load %p : !fir.ref<i8>
    }
  }
  return
}
