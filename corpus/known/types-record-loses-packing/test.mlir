// RUN: fir-opt %s --fir-to-llvm-ir -o %t
// RUN: fir-opt %s | fir-opt --fir-to-llvm-ir | diff %t -

// Printing and parsing a packed record with no fields must not change its lowering.

func.func private @f(!fir.type<t<>>)
