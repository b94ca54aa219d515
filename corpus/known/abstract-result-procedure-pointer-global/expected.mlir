module {
  fir.global @p : !fir.boxproc<() -> !fir.type<t{a:i32}>>
}
