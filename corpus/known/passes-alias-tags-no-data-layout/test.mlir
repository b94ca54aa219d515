// RUN: fir-opt %s --fir-add-alias-tags -o /dev/null

// The pass must not crash on a module without a data layout.

module {
}
