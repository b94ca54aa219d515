// RUN: fir-opt %s --cfg-conversion | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%cond: i1, %n: index) {
  scf.if %cond {
    fir.do_loop %i = %n to %n step %n {
    }
  }
  return
}
