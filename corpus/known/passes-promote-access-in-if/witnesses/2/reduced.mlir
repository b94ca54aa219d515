module {
  func.func @f(%arg0: index, %arg1: !fir.ref<!fir.array<6xf32>>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: i1, %arg8: index, %arg9: f32, %arg10: index) {
    %0 = fir.shape %arg2 : (index) -> !fir.shape<1>
    fir.do_loop %arg11 = %arg3 to %arg0 step %arg4 {
      %1 = arith.cmpi eq, %arg10, %arg5 : index
      fir.if %1 {
        %2 = arith.select %arg7, %arg6, %arg8 : index
        %3 = fir.array_coor %arg1(%0) %2 : (!fir.ref<!fir.array<6xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
        fir.store %arg9 to %3 : !fir.ref<f32>
      }
    }
    return
  }
}
