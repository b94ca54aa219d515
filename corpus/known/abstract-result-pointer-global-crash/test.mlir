// RUN: fir-opt %s --abstract-result > /dev/null

// The command gives an output or a diagnostic, and does not crash.

fir.global @f : !fir.ptr<f32>
