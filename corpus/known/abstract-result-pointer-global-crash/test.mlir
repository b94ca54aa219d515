// RUN: fir-opt %s --abstract-result > /dev/null

// The command should give an output or a diagnostic, and not crash.

fir.global @f : !fir.ptr<f32>
