// RUN: not fir-opt %s

func.func private @f(!fir.type<tf13473b03f1e(l0:i32){f0:!fir.heap<!fir.type<tf13473b03f1e_peer{f0:!fir.ptr<!fir.type<tf13473b03f1e>>}>>}>)
func.func private @g(!fir.type<tf13473b03f1e(l0:i32)<{f0:!fir.heap<!fir.type<tf13473b03f1e_peer{f0:!fir.ptr<!fir.type<tf13473b03f1e>>}>>}>>)
