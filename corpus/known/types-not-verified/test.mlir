// RUN: fir-opt %s --verify-diagnostics

// expected-error @below {{cannot build a pointer to type}}
func.func private @f(!fir.ptr<!fir.boxchar<1>>)
