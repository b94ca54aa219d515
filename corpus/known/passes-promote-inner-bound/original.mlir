module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: !fir.ref<!fir.array<8xi32>>, %arg3: i1, %arg4: i32) {
    %c4 = arith.constant 4 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %0 = arith.index_cast %arg0 : i8 to index
    %1 = arith.andi %arg1, %c3 : index
    %2 = fir.shape %c8 : (index) -> !fir.shape<1>
    fir.if %arg3 {
      %3 = arith.maxsi %0, %c0 : index
      fir.do_loop %arg5 = %3 to %c7 step %c1 {
        %5 = arith.subi %arg5, %c1 : index
        fir.do_loop %arg6 = %c0 to %5 step %c1 {
          %c-1 = arith.constant -1 : index
          %6 = arith.muli %arg6, %c-1 overflow<nsw> : index
          %7 = arith.cmpi eq, %6, %c0 : index
          fir.if %7 {
            %8 = arith.muli %arg5, %c-1 overflow<nsw> : index
            %9 = arith.cmpi sge, %8, %c0 : index
            fir.if %9 {
              %c2 = arith.constant 2 : index
              %10 = arith.addi %arg6, %c2 : index
              %11 = fir.array_coor %arg2(%2) %10 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
              %12 = fir.load %11 : !fir.ref<i32>
              %13 = arith.addi %arg6, %c1 : index
              %14 = fir.array_coor %arg2(%2) %13 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
              %15 = fir.load %14 : !fir.ref<i32>
              %16 = arith.subi %12, %15 : i32
              %17 = arith.remui %arg4, %arg4 : i32
              %18 = arith.addi %16, %17 : i32
              %19 = fir.coordinate_of %arg2, %arg6 : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
              %20 = fir.load %19 : !fir.ref<i32>
              %21 = arith.addi %18, %20 : i32
              fir.store %21 to %14 : !fir.ref<i32>
            }
          }
        }
      }
      %4 = arith.cmpi sge, %c0, %c0 : index
      fir.if %4 {
        %5 = fir.allocmem !fir.array<8xi32>
        %6 = fir.convert %5 : (!fir.heap<!fir.array<8xi32>>) -> !fir.ref<!fir.array<8xi32>>
        fir.do_loop %arg5 = %c0 to %c7 step %c1 {
          %c2_0 = arith.constant 2 : index
          %16 = arith.muli %arg5, %c2_0 overflow<nsw> : index
          %17 = arith.index_cast %16 : index to i32
          %18 = fir.coordinate_of %arg2, %arg5 : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
          %19 = fir.load %18 : !fir.ref<i32>
          %20 = arith.xori %17, %19 : i32
          %21 = arith.subi %20, %19 : i32
          %22 = arith.addi %arg5, %c1 : index
          %23 = fir.array_coor %6(%2) %22 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
          fir.store %21 to %23 : !fir.ref<i32>
        }
        %7 = fir.coordinate_of %6, %c7 : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
        %8 = fir.load %7 : !fir.ref<i32>
        %9 = arith.addi %1, %c1 : index
        %10 = fir.coordinate_of %arg2, %9 : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
        %11 = fir.load %10 : !fir.ref<i32>
        %12 = arith.muli %8, %11 : i32
        %c2 = arith.constant 2 : index
        %13 = arith.addi %1, %c2 : index
        %14 = fir.array_coor %arg2(%2) %13 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %12 to %14 : !fir.ref<i32>
        %15 = fir.convert %6 : (!fir.ref<!fir.array<8xi32>>) -> !fir.heap<!fir.array<8xi32>>
        fir.freemem %15 : !fir.heap<!fir.array<8xi32>>
      } else {
        %5 = fir.coordinate_of %arg2, %c3 : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
        %6 = fir.load %5 : !fir.ref<i32>
        %7 = fir.array_coor %arg2(%2) %c4 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %8 = fir.load %7 : !fir.ref<i32>
        %9 = arith.xori %6, %8 : i32
        %10 = arith.addi %0, %c1 : index
        %11 = arith.remsi %10, %c8 : index
        %12 = arith.cmpi slt, %11, %c0 : index
        %13 = arith.addi %11, %c8 : index
        %14 = arith.select %12, %13, %11 : index
        %15 = arith.addi %14, %c1 : index
        %16 = fir.array_coor %arg2(%2) %15 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %17 = fir.load %16 : !fir.ref<i32>
        %18 = arith.muli %9, %17 : i32
        fir.store %18 to %16 : !fir.ref<i32>
        %19 = fir.array_coor %arg2(%2) %c3 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %20 = fir.load %19 : !fir.ref<i32>
        %21 = arith.remsi %0, %c8 : index
        %22 = arith.cmpi slt, %21, %c0 : index
        %23 = arith.addi %21, %c8 : index
        %24 = arith.select %22, %23, %21 : index
        %25 = arith.addi %24, %c1 : index
        %26 = fir.array_coor %arg2(%2) %25 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %27 = fir.load %26 : !fir.ref<i32>
        %28 = arith.addi %20, %27 : i32
        %29 = arith.subi %28, %27 : i32
        fir.store %29 to %26 : !fir.ref<i32>
      }
    }
    return
  }
}
