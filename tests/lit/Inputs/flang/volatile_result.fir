// The result variable is written and read through a volatile view.
!rec = !fir.type<rec{a:i32}>
func.func @f(%value: !fir.ref<!rec>) -> !rec {
  %result = fir.alloca !rec
  %view = fir.volatile_cast %result : (!fir.ref<!rec>) -> !fir.ref<!rec, volatile>
  %read = fir.load %value : !fir.ref<!rec>
  fir.store %read to %view : !fir.ref<!rec, volatile>
  %plain = fir.volatile_cast %view : (!fir.ref<!rec, volatile>) -> !fir.ref<!rec>
  %loaded = fir.load %plain : !fir.ref<!rec>
  return %loaded : !rec
}
