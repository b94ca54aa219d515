func.func private @wide(i32, !fir.type<w{a:i64,b:!fir.array<4xf32>}>) -> f64
  attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func private @plain(!fir.ref<f32>, i64) attributes {fir.bindc_name = "plain"}
func.func private @half(f16) attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func private @_QPfortran_only(!fir.type<w{a:i64,b:!fir.array<4xf32>}>)
