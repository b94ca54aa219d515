// RUN: fir-opt %s | fir-opt -o /dev/null

// A type that the dialect declares can be parsed and printed.

func.func private @f(!fir.unsigned<4>)
