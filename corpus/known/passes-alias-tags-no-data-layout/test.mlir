// RUN: not fir-opt %s --fir-add-alias-tags -o /dev/null || fir-opt %s --fir-add-alias-tags -o /dev/null

// The pass may refuse a module without a data layout, but must not crash.

module {
}
