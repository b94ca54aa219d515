module {
  func.func @f0(%arg0: i64) -> !fir.array<4xi16> {
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<4xi16>
    %c4 = arith.constant 4 : index
    %1 = fir.shape %c4 : (index) -> !fir.shape<1>
    cf.br ^bb1(%c0 : index)
  ^bb1(%2: index):  // 2 preds: ^bb0, ^bb2
    %3 = arith.cmpi slt, %2, %c4 : index
    cf.cond_br %3, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %4 = fir.coordinate_of %0, %2 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %5 = fir.convert %2 : (index) -> i64
    %6 = arith.addi %c2_i64, %5 : i64
    %7 = fir.convert %6 : (i64) -> i16
    fir.store %7 to %4 : !fir.ref<i16>
    %8 = arith.addi %2, %c1 : index
    cf.br ^bb1(%8 : index)
  ^bb3:  // pred: ^bb1
    %9 = fir.load %0 : !fir.ref<!fir.array<4xi16>>
    return %9 : !fir.array<4xi16>
  }
  func.func @f1() -> !fir.array<1x!fir.char<4>> {
    %c2 = arith.constant 2 : index
    %c22_i8 = arith.constant 22 : i8
    %0 = fir.alloca !fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %1 = fir.alloca !fir.array<4xi16>
    %c4 = arith.constant 4 : index
    %c21_i32 = arith.constant 21 : i32
    %c0 = arith.constant 0 : index
    %c32_i64 = arith.constant 32 : i64
    %c1_i64 = arith.constant 1 : i64
    %c1 = arith.constant 1 : index
    %2 = fir.shape %c1 : (index) -> !fir.shape<1>
    %3 = fir.call @calloc(%c1_i64, %c32_i64) : (i64, i64) -> !fir.ref<i8>
    %4 = fir.convert %3 : (!fir.ref<i8>) -> !fir.ref<!fir.array<1x!fir.char<4>>>
    %5 = fir.coordinate_of %4, %c0 : (!fir.ref<!fir.array<1x!fir.char<4>>>, index) -> !fir.ref<!fir.char<4>>
    %6 = fir.undefined !fir.char<4>
    %7 = fir.insert_value %6, %c21_i32, [0 : index] : (!fir.char<4>, i32) -> !fir.char<4>
    fir.store %7 to %5 : !fir.ref<!fir.char<4>>
    %8 = fir.shape %c4 : (index) -> !fir.shape<1>
    cf.br ^bb1(%c0 : index)
  ^bb1(%9: index):  // 2 preds: ^bb0, ^bb2
    %10 = arith.cmpi slt, %9, %c4 : index
    cf.cond_br %10, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %11 = fir.coordinate_of %1, %9 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %12 = fir.coordinate_of %4, %c0 : (!fir.ref<!fir.array<1x!fir.char<4>>>, index) -> !fir.ref<!fir.char<4>>
    %13 = fir.load %12 : !fir.ref<!fir.char<4>>
    %14 = fir.extract_value %13, [0 : index] : (!fir.char<4>) -> i32
    %15 = fir.convert %14 : (i32) -> i64
    %16 = fir.convert %9 : (index) -> i64
    %17 = arith.addi %15, %16 : i64
    %18 = fir.convert %17 : (i64) -> i16
    fir.store %18 to %11 : !fir.ref<i16>
    %19 = arith.addi %9, %c1 : index
    cf.br ^bb1(%19 : index)
  ^bb3:  // pred: ^bb1
    %20 = fir.address_of(@g2) : !fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    %21 = fir.coordinate_of %20, %c1 : (!fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>, index) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %22 = fir.coordinate_of %21, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    %23 = fir.load %22 : !fir.ref<i64>
    %24 = fir.convert %23 : (i64) -> ((i64) -> !fir.array<4xi16>)
    %25 = fir.call %24(%c1_i64) fastmath<contract> : (i64) -> !fir.array<4xi16>
    %26 = arith.cmpi sgt, %c0_i64, %c0_i64 : i64
    cf.cond_br %26, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    fir.save_result %25 to %1(%8) : !fir.array<4xi16>, !fir.ref<!fir.array<4xi16>>, !fir.shape<1>
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %27 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<i8>
    fir.store %c22_i8 to %27 : !fir.ref<i8>
    %28 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    cf.br ^bb6(%c0 : index)
  ^bb6(%29: index):  // 2 preds: ^bb5, ^bb7
    %30 = arith.cmpi slt, %29, %c4 : index
    cf.cond_br %30, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %31 = fir.coordinate_of %28, %29 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %32 = fir.array_coor %1(%8) %c2 : (!fir.ref<!fir.array<4xi16>>, !fir.shape<1>, index) -> !fir.ref<i16>
    %33 = fir.load %32 : !fir.ref<i16>
    %34 = fir.convert %33 : (i16) -> i64
    %35 = fir.convert %29 : (index) -> i64
    %36 = arith.addi %34, %35 : i64
    %37 = fir.convert %36 : (i64) -> i16
    fir.store %37 to %31 : !fir.ref<i16>
    %38 = arith.addi %29, %c1 : index
    cf.br ^bb6(%38 : index)
  ^bb8:  // pred: ^bb6
    %39 = fir.shape %c4 : (index) -> !fir.shape<1>
    %40 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    %41 = fir.address_of(@g3) : !fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    %42 = fir.coordinate_of %41, %c0 : (!fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>, index) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %43 = fir.coordinate_of %42, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    %44 = fir.load %43 : !fir.ref<i64>
    %45 = fir.convert %44 : (i64) -> ((i64) -> !fir.array<4xi16>)
    %46 = fir.call %45(%c3_i64) fastmath<contract> : (i64) -> !fir.array<4xi16>
    fir.save_result %46 to %40(%39) : !fir.array<4xi16>, !fir.ref<!fir.array<4xi16>>, !fir.shape<1>
    %47 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<i8>
    %48 = fir.load %47 : !fir.ref<i8>
    %49 = fir.convert %48 : (i8) -> i64
    %50 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    %51 = arith.subi %c4, %c1 : index
    fir.do_loop %arg0 = %c0 to %51 step %c1 {
      %59 = fir.coordinate_of %50, %arg0 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
      %60 = fir.load %59 : !fir.ref<i16>
      %61 = fir.convert %60 : (i16) -> i64
      %62 = fir.address_of(@g4) : !fir.ref<i64>
      %63 = fir.load %62 : !fir.ref<i64>
      %64 = arith.muli %63, %c3_i64 : i64
      %65 = arith.addi %64, %61 : i64
      fir.store %65 to %62 : !fir.ref<i64>
    }
    %52 = arith.subi %c4, %c1 : index
    fir.do_loop %arg0 = %c0 to %52 step %c1 {
      %59 = fir.coordinate_of %1, %arg0 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
      %60 = fir.load %59 : !fir.ref<i16>
      %61 = fir.convert %60 : (i16) -> i64
      %62 = fir.address_of(@g4) : !fir.ref<i64>
      %63 = fir.load %62 : !fir.ref<i64>
      %64 = arith.muli %63, %c3_i64 : i64
      %65 = arith.addi %64, %61 : i64
      fir.store %65 to %62 : !fir.ref<i64>
    }
    %53 = fir.address_of(@g4) : !fir.ref<i64>
    %54 = fir.load %53 : !fir.ref<i64>
    %55 = arith.muli %54, %c3_i64 : i64
    %56 = arith.addi %55, %49 : i64
    fir.store %56 to %53 : !fir.ref<i64>
    %57 = fir.load %4 : !fir.ref<!fir.array<1x!fir.char<4>>>
    %58 = fir.convert %4 : (!fir.ref<!fir.array<1x!fir.char<4>>>) -> !fir.ref<i8>
    fir.call @free(%58) : (!fir.ref<i8>) -> ()
    return %57 : !fir.array<1x!fir.char<4>>
  }
  func.func private @calloc(i64, i64) -> !fir.ref<i8>
  fir.global @g2 constant : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>> {
    %0 = fir.undefined !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %1 = fir.address_of(@f0) : (i64) -> !fir.array<4xi16>
    %2 = fir.convert %1 : ((i64) -> !fir.array<4xi16>) -> i64
    %3 = fir.insert_value %0, %2, [0 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %4 = fir.address_of(@f0) : (i64) -> !fir.array<4xi16>
    %5 = fir.convert %4 : ((i64) -> !fir.array<4xi16>) -> i64
    %6 = fir.insert_value %3, %5, [1 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    fir.has_value %6 : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
  }
  fir.global @g3 constant : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>> {
    %0 = fir.undefined !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %1 = fir.address_of(@f0) : (i64) -> !fir.array<4xi16>
    %2 = fir.convert %1 : ((i64) -> !fir.array<4xi16>) -> i64
    %3 = fir.insert_value %0, %2, [0 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %4 = fir.address_of(@f0) : (i64) -> !fir.array<4xi16>
    %5 = fir.convert %4 : ((i64) -> !fir.array<4xi16>) -> i64
    %6 = fir.insert_value %3, %5, [1 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    fir.has_value %6 : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
  }
  fir.global @g4 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func private @free(!fir.ref<i8>)
}
