// RUN: fir-opt %s --pass-pipeline='builtin.module(fir-add-alias-tags)' > /dev/null

// The command gives an output or a diagnostic, and does not crash.

module {
}
