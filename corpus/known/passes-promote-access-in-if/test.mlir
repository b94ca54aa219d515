// RUN: fir-opt %s --promote-to-affine > /dev/null

// The command gives an output or a diagnostic, and does not crash.

func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: !fir.ref<i8>, %arg4: index) {
  fir.do_loop %arg5 = %arg0 to %arg2 step %arg1 {
    %0 = arith.cmpi eq, %arg4, %arg0 : index
    fir.if %0 {
      %1 = fir.load %arg3 : !fir.ref<i8>
    }
  }
  return
}
