// RUN: fir-opt %s --abstract-result > /dev/null

// The command should give an output or a diagnostic, and not crash.

fir.global @f : !fir.boxproc<() -> !fir.type<t{a:i32}>> {
  %0 = fir.zero_bits () -> !fir.type<t{a:i32}>
  %1 = fir.emboxproc %0 : (() -> !fir.type<t{a:i32}>) -> !fir.boxproc<() -> !fir.type<t{a:i32}>>
  fir.has_value %1 : !fir.boxproc<() -> !fir.type<t{a:i32}>>
}
