module {
  func.func @f(%arg0: !fir.heap<!fir.array<6xi64>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: i64, %arg6: index) {
    %0 = fir.shape %arg2 : (index) -> !fir.shape<1>
    fir.do_loop %arg7 = %arg3 to %arg4 step %arg1 {
      %1 = arith.cmpi sge, %arg6, %arg3 : index
      fir.if %1 {
        %2 = fir.array_coor %arg0(%0) %arg1 : (!fir.heap<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
        fir.store %arg5 to %2 : !fir.ref<i64>
      }
    }
    return
  }
}
