fir.global @f : !fir.boxproc<(i32, i32, !fir.ref<i32>) -> !fir.type<t{a:i32}>> {
  %0 = fir.zero_bits (i32, i32, !fir.ref<i32>) -> !fir.type<t{a:i32}>
  %1 = fir.emboxproc %0 : ((i32, i32, !fir.ref<i32>) -> !fir.type<t{a:i32}>) -> !fir.boxproc<(i32, i32, !fir.ref<i32>) -> !fir.type<t{a:i32}>>
  fir.has_value %1 : !fir.boxproc<(i32, i32, !fir.ref<i32>) -> !fir.type<t{a:i32}>>
}
