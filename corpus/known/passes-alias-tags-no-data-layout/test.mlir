// RUN: fir-opt %s --pass-pipeline='builtin.module(fir-add-alias-tags)' > /dev/null

// The command should give an output or a diagnostic, and not crash.

module {
}
