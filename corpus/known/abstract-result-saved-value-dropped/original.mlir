module {
  func.func @f0(%arg0: i64) -> !fir.array<2xi64> {
    %c-7_i64 = arith.constant -7 : i64
    %c1 = arith.constant 1 : index
    %c5_i64 = arith.constant 5 : i64
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = fir.shape %c2 : (index) -> !fir.shape<1>
    %1 = fir.allocmem !fir.array<2xi64>
    %2 = fir.convert %1 : (!fir.heap<!fir.array<2xi64>>) -> !fir.ref<!fir.array<2xi64>>
    %3 = fir.declare %2(%0) {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %4 = fir.coordinate_of %3, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %5 = arith.muli %arg0, %c5_i64 : i64
    fir.store %5 to %4 : !fir.ref<i64>
    %6 = fir.coordinate_of %3, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %7 = arith.muli %arg0, %c-7_i64 : i64
    fir.store %7 to %6 : !fir.ref<i64>
    %8 = fir.load %3 : !fir.ref<!fir.array<2xi64>>
    fir.freemem %1 : !fir.heap<!fir.array<2xi64>>
    return %8 : !fir.array<2xi64>
  }
  func.func @f2(%arg0: i64, %arg1: !fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>> {fir.bindc_name = "a3"}) -> !fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}> {
    %c-7_i64 = arith.constant -7 : i64
    %c24_i64 = arith.constant 24 : i64
    %c1 = arith.constant 1 : index
    %c23_i64 = arith.constant 23 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<2xi32>
    %c22_i64 = arith.constant 22 : i64
    %1 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %2 = fir.alloca !fir.array<2xi64>
    %c2 = arith.constant 2 : index
    %c3_i64 = arith.constant 3 : i64
    %c21_i64 = arith.constant 21 : i64
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.declare %arg1 dummy_scope %3 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>
    %5 = fir.allocmem !fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>
    %6 = fir.convert %5 : (!fir.heap<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>
    %7 = fir.declare %6 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>
    %8 = fir.coordinate_of %7, a : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<i64>
    %9 = arith.xori %arg0, %c21_i64 : i64
    fir.store %9 to %8 : !fir.ref<i64>
    %10 = fir.coordinate_of %7, b : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>>
    %11 = fir.coordinate_of %10, a : (!fir.ref<!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>>) -> !fir.ref<!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>>
    %12 = fir.address_of(@g6) : !fir.ref<!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>>
    fir.copy %12 to %11 no_overlap : !fir.ref<!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>>, !fir.ref<!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>>
    %13 = fir.coordinate_of %10, b : (!fir.ref<!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>>) -> !fir.ref<f64>
    %14 = fir.convert %arg0 : (i64) -> f64
    fir.store %14 to %13 : !fir.ref<f64>
    %15 = fir.coordinate_of %7, c : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<i64>
    fir.store %arg0 to %15 : !fir.ref<i64>
    %16 = fir.shape %c2 : (index) -> !fir.shape<1>
    %17 = fir.declare %2(%16) {uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %18 = fir.call @f0(%c3_i64) fastmath<contract> : (i64) -> !fir.array<2xi64>
    fir.save_result %18 to %17(%16) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    %19 = fir.declare %1 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %20 = fir.coordinate_of %19, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %21 = fir.convert %c22_i64 : (i64) -> i32
    fir.store %21 to %20 : !fir.ref<i32>
    %22 = fir.allocmem !fir.type<_QTr4c55207d92cf{a:i32}>
    %23 = fir.convert %22 : (!fir.heap<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %24 = fir.declare %23 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %25 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.copy %25 to %24 no_overlap : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %26 = fir.shape %c2 : (index) -> !fir.shape<1>
    %27 = fir.declare %0(%26) {uniq_name = "_QFEv11"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %28 = fir.coordinate_of %27, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %29 = fir.coordinate_of %4, c : (!fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>) -> !fir.ref<i64>
    %30 = fir.load %29 : !fir.ref<i64>
    %31 = arith.xori %30, %c23_i64 : i64
    %32 = fir.convert %31 : (i64) -> i32
    fir.store %32 to %28 : !fir.ref<i32>
    %33 = fir.coordinate_of %27, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %34 = arith.subi %c24_i64, %arg0 : i64
    %35 = fir.convert %34 : (i64) -> i32
    fir.store %35 to %33 : !fir.ref<i32>
    %36 = fir.shape %c2 : (index) -> !fir.shape<1>
    %37 = fir.allocmem !fir.array<2xi32>
    %38 = fir.convert %37 : (!fir.heap<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>>
    %39 = fir.declare %38(%36) {uniq_name = "_QFEv12"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %40 = fir.coordinate_of %39, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %41 = fir.convert %arg0 : (i64) -> i32
    fir.store %41 to %40 : !fir.ref<i32>
    %42 = fir.coordinate_of %39, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %43 = arith.muli %arg0, %c-7_i64 : i64
    %44 = fir.convert %43 : (i64) -> i32
    fir.store %44 to %42 : !fir.ref<i32>
    %45 = fir.call @f0(%arg0) fastmath<contract> : (i64) -> !fir.array<2xi64>
    fir.save_result %45 to %17(%16) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    %46 = fir.call @f0(%arg0) fastmath<contract> : (i64) -> !fir.array<2xi64>
    fir.save_result %46 to %17(%16) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    %47 = fir.coordinate_of %17, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %48 = fir.load %47 : !fir.ref<i64>
    %49 = fir.coordinate_of %17, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %50 = fir.load %49 : !fir.ref<i64>
    %51 = fir.coordinate_of %17, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %52 = fir.load %51 : !fir.ref<i64>
    %53 = fir.coordinate_of %17, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %54 = fir.load %53 : !fir.ref<i64>
    %55 = fir.address_of(@g13) : !fir.ref<i64>
    %56 = fir.load %55 : !fir.ref<i64>
    %57 = arith.muli %56, %c3_i64 : i64
    %58 = arith.addi %57, %48 : i64
    %59 = arith.muli %58, %c3_i64 : i64
    %60 = arith.addi %59, %50 : i64
    %61 = arith.muli %60, %c3_i64 : i64
    %62 = arith.addi %61, %52 : i64
    %63 = arith.muli %62, %c3_i64 : i64
    %64 = arith.addi %63, %54 : i64
    fir.store %64 to %55 : !fir.ref<i64>
    %65 = fir.load %39 : !fir.ref<!fir.array<2xi32>>
    fir.freemem %37 : !fir.heap<!fir.array<2xi32>>
    fir.save_result %65 to %27(%26) : !fir.array<2xi32>, !fir.ref<!fir.array<2xi32>>, !fir.shape<1>
    %66 = fir.coordinate_of %27, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %67 = fir.load %66 : !fir.ref<i32>
    %68 = fir.convert %67 : (i32) -> i64
    %69 = fir.coordinate_of %27, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    %70 = fir.load %69 : !fir.ref<i32>
    %71 = fir.convert %70 : (i32) -> i64
    %72 = fir.address_of(@g13) : !fir.ref<i64>
    %73 = fir.load %72 : !fir.ref<i64>
    %74 = arith.muli %73, %c3_i64 : i64
    %75 = arith.addi %74, %68 : i64
    %76 = arith.muli %75, %c3_i64 : i64
    %77 = arith.addi %76, %71 : i64
    fir.store %77 to %72 : !fir.ref<i64>
    %78 = fir.load %24 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.freemem %22 : !fir.heap<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.save_result %78 to %19 : !fir.type<_QTr4c55207d92cf{a:i32}>, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %79 = fir.coordinate_of %19, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %80 = fir.load %79 : !fir.ref<i32>
    %81 = fir.convert %80 : (i32) -> i64
    %82 = fir.coordinate_of %17, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %83 = fir.load %82 : !fir.ref<i64>
    %84 = fir.coordinate_of %17, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %85 = fir.load %84 : !fir.ref<i64>
    %86 = fir.address_of(@g13) : !fir.ref<i64>
    %87 = fir.load %86 : !fir.ref<i64>
    %88 = arith.muli %87, %c3_i64 : i64
    %89 = arith.addi %88, %81 : i64
    %90 = arith.muli %89, %c3_i64 : i64
    %91 = arith.addi %90, %83 : i64
    %92 = arith.muli %91, %c3_i64 : i64
    %93 = arith.addi %92, %85 : i64
    fir.store %93 to %86 : !fir.ref<i64>
    %94 = fir.load %7 : !fir.ref<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>
    fir.freemem %5 : !fir.heap<!fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>>
    return %94 : !fir.type<_QTr331789d9b29e{a:i64,b:!fir.type<_QTr5651b2bbb548{a:!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>,b:f64}>,c:i64}>
  }
  fir.global @g6 constant : !fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}> {
    %c33_i32 = arith.constant 33 : i32
    %0 = fir.zero_bits !fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>
    %1 = fir.insert_value %0, %c33_i32, ["b", !fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>] : (!fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>, i32) -> !fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>
    fir.has_value %1 : !fir.type<_QTre8ebb4478f00{a:!fir.char<2>,b:i32}>
  }
  fir.global @g10 constant : !fir.type<_QTr4c55207d92cf{a:i32}> {
    %c61_i32 = arith.constant 61 : i32
    %0 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    %1 = fir.insert_value %0, %c61_i32, ["a", !fir.type<_QTr4c55207d92cf{a:i32}>] : (!fir.type<_QTr4c55207d92cf{a:i32}>, i32) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.has_value %1 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  fir.global @g13 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func private @f14(!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>) -> !fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>
  fir.global @g15 : !fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>
  func.func private @f16(!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>) -> !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>
  func.func @f17(%arg0: !fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>) -> !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}> {
    %0 = fir.alloca !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>
    %1 = fir.call @f16(%arg0) : (!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>) -> !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>
    fir.save_result %1 to %0 : !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>, !fir.ref<!fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>>
    %2 = fir.load %0 : !fir.ref<!fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>>
    return %2 : !fir.type<_QTrcbdf1411da33{a:i8,b:!fir.box<!fir.array<3xf16, affine_map<(d0) -> (d0)>>>}>
  }
}
