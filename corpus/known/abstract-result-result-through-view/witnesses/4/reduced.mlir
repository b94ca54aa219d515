func.func @f(%arg0: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.allocmem !fir.type<t{a:i32}>
  fir.store %arg0 to %0 : !fir.heap<!fir.type<t{a:i32}>>
  %1 = fir.load %0 : !fir.heap<!fir.type<t{a:i32}>>
  %2 = fir.convert %0 : (!fir.heap<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
  fir.freemem %2 : !fir.heap<!fir.type<t{a:i32}>>
  return %1 : !fir.type<t{a:i32}>
}
