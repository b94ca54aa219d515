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
  func.func @f1(%arg0: !fir.class<!fir.type<_QTbase{a:i64}>>, %arg1: i64) -> !fir.array<1x!fir.char<4>> {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>
    %c3 = arith.constant 3 : index
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %1 = fir.alloca !fir.array<4xi16>
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %2 = fir.alloca tuple<!fir.box<!fir.array<1x!fir.char<4>>>>
    %c21_i32 = arith.constant 21 : i32
    %c0 = arith.constant 0 : index
    %3 = fir.alloca !fir.array<1x!fir.char<4>>
    %c1 = arith.constant 1 : index
    %4 = fir.box_addr %arg0 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %5 = fir.shape %c1 : (index) -> !fir.shape<1>
    %6 = fir.declare %3(%5) typeparams %c1 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<1x!fir.char<4>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<1x!fir.char<4>>>
    %7 = fir.coordinate_of %6, %c0 : (!fir.ref<!fir.array<1x!fir.char<4>>>, index) -> !fir.ref<!fir.char<4>>
    %8 = fir.undefined !fir.char<4>
    %9 = fir.insert_value %8, %c21_i32, [0 : index] : (!fir.char<4>, i32) -> !fir.char<4>
    fir.store %9 to %7 : !fir.ref<!fir.char<4>>
    %10 = fir.embox %6(%5) : (!fir.ref<!fir.array<1x!fir.char<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<1x!fir.char<4>>>
    %11 = fir.coordinate_of %2, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<1x!fir.char<4>>>>>, i32) -> !fir.ref<!fir.box<!fir.array<1x!fir.char<4>>>>
    fir.store %10 to %11 : !fir.ref<!fir.box<!fir.array<1x!fir.char<4>>>>
    fir.call @internal3(%2) : (!fir.ref<tuple<!fir.box<!fir.array<1x!fir.char<4>>>>>) -> ()
    %12 = fir.shape %c4 : (index) -> !fir.shape<1>
    cf.br ^bb1(%c0 : index)
  ^bb1(%13: index):  // 2 preds: ^bb0, ^bb2
    %14 = arith.cmpi slt, %13, %c4 : index
    cf.cond_br %14, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %15 = fir.coordinate_of %1, %13 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %16 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %17 = fir.load %16 : !fir.ref<i64>
    %18 = fir.convert %13 : (index) -> i64
    %19 = arith.addi %17, %18 : i64
    %20 = fir.convert %19 : (i64) -> i16
    fir.store %20 to %15 : !fir.ref<i16>
    %21 = arith.addi %13, %c1 : index
    cf.br ^bb1(%21 : index)
  ^bb3:  // pred: ^bb1
    %22 = fir.call @f0(%arg1) fastmath<contract> : (i64) -> !fir.array<4xi16>
    fir.save_result %22 to %1(%12) : !fir.array<4xi16>, !fir.ref<!fir.array<4xi16>>, !fir.shape<1>
    %23 = arith.andi %arg1, %c1_i64 : i64
    %24 = arith.cmpi ne, %23, %c0_i64 : i64
    cf.cond_br %24, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %25 = arith.cmpi sgt, %arg1, %c0_i64 : i64
    cf.cond_br %25, ^bb6, ^bb7
  ^bb5:  // 2 preds: ^bb3, ^bb7
    %26 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<i8>
    %27 = arith.muli %arg1, %c3_i64 : i64
    %28 = fir.convert %27 : (i64) -> i8
    fir.store %28 to %26 : !fir.ref<i8>
    %29 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    cf.br ^bb8(%c0 : index)
  ^bb6:  // pred: ^bb4
    %30 = fir.array_coor %1(%12) %c3 : (!fir.ref<!fir.array<4xi16>>, !fir.shape<1>, index) -> !fir.ref<i16>
    %31 = fir.convert %arg1 : (i64) -> i16
    fir.store %31 to %30 : !fir.ref<i16>
    cf.br ^bb7
  ^bb7:  // 2 preds: ^bb4, ^bb6
    cf.br ^bb5
  ^bb8(%32: index):  // 2 preds: ^bb5, ^bb9
    %33 = arith.cmpi slt, %32, %c4 : index
    cf.cond_br %33, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    %34 = fir.coordinate_of %29, %32 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %35 = fir.convert %32 : (index) -> i64
    %36 = arith.addi %arg1, %35 : i64
    %37 = fir.convert %36 : (i64) -> i16
    fir.store %37 to %34 : !fir.ref<i16>
    %38 = arith.addi %32, %c1 : index
    cf.br ^bb8(%38 : index)
  ^bb10:  // pred: ^bb8
    %39 = fir.shape %c4 : (index) -> !fir.shape<1>
    %40 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    %41 = fir.call @f0(%c1_i64) fastmath<contract> : (i64) -> !fir.array<4xi16>
    %42 = arith.andi %arg1, %c1_i64 : i64
    %43 = arith.cmpi ne, %42, %c0_i64 : i64
    fir.if %43 {
      fir.save_result %41 to %40(%39) : !fir.array<4xi16>, !fir.ref<!fir.array<4xi16>>, !fir.shape<1>
    }
    %44 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<i8>
    %45 = fir.load %44 : !fir.ref<i8>
    %46 = fir.convert %45 : (i8) -> i64
    %47 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr17e8f59c4446{a:i8,b:!fir.array<4xi16>}>>) -> !fir.ref<!fir.array<4xi16>>
    cf.br ^bb11(%c0 : index)
  ^bb11(%48: index):  // 2 preds: ^bb10, ^bb12
    %49 = arith.cmpi slt, %48, %c4 : index
    cf.cond_br %49, ^bb12, ^bb13
  ^bb12:  // pred: ^bb11
    %50 = fir.coordinate_of %47, %48 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
    %51 = fir.load %50 : !fir.ref<i16>
    %52 = fir.convert %51 : (i16) -> i64
    %53 = fir.address_of(@g5) : !fir.ref<i64>
    %54 = fir.load %53 : !fir.ref<i64>
    %55 = arith.muli %54, %c3_i64 : i64
    %56 = arith.addi %55, %52 : i64
    fir.store %56 to %53 : !fir.ref<i64>
    %57 = arith.addi %48, %c1 : index
    cf.br ^bb11(%57 : index)
  ^bb13:  // pred: ^bb11
    %58 = arith.subi %c4, %c1 : index
    fir.do_loop %arg2 = %c0 to %58 step %c1 {
      %64 = fir.coordinate_of %1, %arg2 : (!fir.ref<!fir.array<4xi16>>, index) -> !fir.ref<i16>
      %65 = fir.load %64 : !fir.ref<i16>
      %66 = fir.convert %65 : (i16) -> i64
      %67 = fir.address_of(@g5) : !fir.ref<i64>
      %68 = fir.load %67 : !fir.ref<i64>
      %69 = arith.muli %68, %c3_i64 : i64
      %70 = arith.addi %69, %66 : i64
      fir.store %70 to %67 : !fir.ref<i64>
    }
    %59 = fir.address_of(@g5) : !fir.ref<i64>
    %60 = fir.load %59 : !fir.ref<i64>
    %61 = arith.muli %60, %c3_i64 : i64
    %62 = arith.addi %61, %46 : i64
    fir.store %62 to %59 : !fir.ref<i64>
    %63 = fir.load %6 : !fir.ref<!fir.array<1x!fir.char<4>>>
    return %63 : !fir.array<1x!fir.char<4>>
  }
  func.func private @internal3(%arg0: !fir.ref<tuple<!fir.box<!fir.array<1x!fir.char<4>>>>> {fir.host_assoc}) {
    %c3_i64 = arith.constant 3 : i64
    %c39_i64 = arith.constant 39 : i64
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %0 = fir.shape %c1 : (index) -> !fir.shape<1>
    %1 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<1x!fir.char<4>>>>>, i32) -> !fir.ref<!fir.box<!fir.array<1x!fir.char<4>>>>
    %2 = fir.load %1 : !fir.ref<!fir.box<!fir.array<1x!fir.char<4>>>>
    %3 = fir.box_addr %2 : (!fir.box<!fir.array<1x!fir.char<4>>>) -> !fir.ref<!fir.array<1x!fir.char<4>>>
    %4 = fir.declare %3(%0) typeparams %c1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<1x!fir.char<4>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<1x!fir.char<4>>>
    %5 = fir.coordinate_of %4, %c0 : (!fir.ref<!fir.array<1x!fir.char<4>>>, index) -> !fir.ref<!fir.char<4>>
    %6 = arith.muli %c39_i64, %c3_i64 : i64
    %7 = fir.convert %6 : (i64) -> i32
    %8 = fir.undefined !fir.char<4>
    %9 = fir.insert_value %8, %7, [0 : index] : (!fir.char<4>, i32) -> !fir.char<4>
    fir.store %9 to %5 : !fir.ref<!fir.char<4>>
    return
  }
  fir.global @g5 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
}
