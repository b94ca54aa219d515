// RUN: fir-opt %s -o /dev/null

// A type that the dialect declares can be parsed.

func.func private @f(!fir.void)
