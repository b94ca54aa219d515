// RUN: fir-opt %s --abstract-result > /dev/null

// An output or a diagnostic, and no crash.

module {
  fir.global @f : !fir.ptr<f32>
}
