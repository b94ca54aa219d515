// RUN: fir-opt %s --cfg-conversion | fir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: i1, %arg1: index, %arg2: index, %arg3: index) {
  scf.if %arg0 {
    %0 = fir.iterate_while (%arg4 = %arg2 to %arg1 step %arg3) and (%arg5 = %arg0) {
      fir.result %arg5 : i1
    }
  } else {
  }
  return
}
