module {
  func.func @f0(%arg0: i1, %arg1: f128, %arg2: index) -> (index, index, f128, f128) {
    %c5 = arith.constant 5 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_0 = arith.constant 1 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = scf.for %arg3 = %c0 to %c2 step %c1_0 iter_args(%arg4 = %c-9223372036854775807) -> (index) {
      scf.yield %arg4 : index
    }
    %true = arith.constant true
    %true_1 = arith.constant true
    %1:2 = scf.if %true -> (i1, i1) {
      %true_2 = arith.constant true
      scf.yield %true_1, %true_2 : i1, i1
    } else {
      scf.yield %arg0, %arg0 : i1, i1
    }
    %cst = arith.constant -1.000000e+10 : f128
    %2:3 = scf.if %1#0 -> (f128, f128, index) {
      %cst_2 = arith.constant -2.500000e+00 : f128
      %cst_3 = arith.constant 1.000000e+00 : f128
      %sin, %cos = math.sincos %cst_3 : f128
      %alloca = memref.alloca() : memref<4x6xi8>
      %c4 = arith.constant 4 : index
      %c1_4 = arith.constant 1 : index
      %subview = memref.subview %alloca[0, 3] [%c4, 3] [1, %c1_4] : memref<4x6xi8> to memref<?x3xi8, strided<[6, ?], offset: 3>>
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %subview_7 = memref.subview %subview[%c0_5, 1] [4, 2] [1, %c1_6] : memref<?x3xi8, strided<[6, ?], offset: 3>> to memref<4x2xi8, strided<[6, ?], offset: ?>>
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview_7 : memref<4x2xi8, strided<[6, ?], offset: ?>> -> memref<i8>, index, index, index, index, index
      scf.yield %cst_2, %sin, %strides#1 : f128, f128, index
    } else {
      %cst_2 = arith.constant 0x7FFF0000000000000000000000000000 : f128
      scf.yield %cst_2, %arg1, %arg2 : f128, f128, index
    }
    %3:3 = scf.for unsigned %arg3 = %c5 to %c8 step %c1 iter_args(%arg4 = %0, %arg5 = %0, %arg6 = %2#1) -> (index, index, f128) {
      %alloca = memref.alloca() : memref<4x6xi8>
      %c1_2 = arith.constant 1 : index
      %c6 = arith.constant 6 : index
      %c1_3 = arith.constant 1 : index
      %subview = memref.subview %alloca[0, 0] [4, %c6] [%c1_2, %c1_3] : memref<4x6xi8> to memref<4x?xi8, strided<[?, ?]>>
      %c1_4 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %subview_5 = memref.subview %subview[%c1_4, %c3] [2, 3] [2, 1] : memref<4x?xi8, strided<[?, ?]>> to memref<2x3xi8, strided<[?, ?], offset: ?>>
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview_5 : memref<2x3xi8, strided<[?, ?], offset: ?>> -> memref<i8>, index, index, index, index, index
      %sin, %cos = math.sincos %arg1 : f128
      scf.yield %sizes#0, %arg5, %sin : index, index, f128
    }
    return %3#0, %0, %2#0, %3#2 : index, index, f128, f128
  }
  func.func @f1() -> f16 {
    %cst = arith.constant 2.500000e+00 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %0 = ub.poison : f16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %1 = arith.addf %cst_1, %0 : f16
    %2 = arith.addf %cst_0, %1 : f16
    %3 = arith.addf %2, %cst : f16
    %4 = arith.negf %3 : f16
    return %4 : f16
  }
  func.func @f2() -> (vector<2x2xi128>, vector<2x2xi128>) {
    %cst = arith.constant dense<0> : vector<2x2xi3>
    %cst_0 = arith.constant dense<[[0, -3], [3, -1]]> : vector<2x2xi3>
    %0 = arith.cmpi ne, %cst, %cst_0 : vector<2x2xi3>
    %1 = arith.extui %0 : vector<2x2xi1> to vector<2x2xi128>
    %cst_1 = arith.constant dense<true> : vector<2x2xi1>
    %2 = arith.extsi %cst_1 : vector<2x2xi1> to vector<2x2xi3>
    %cst_2 = arith.constant dense<[[-1, -3], [-1, 2]]> : vector<2x2xi3>
    %3 = arith.cmpi sgt, %cst_2, %2 : vector<2x2xi3>
    %4 = arith.extui %3 : vector<2x2xi1> to vector<2x2xi128>
    return %1, %4 : vector<2x2xi128>, vector<2x2xi128>
  }
  func.func @f3() -> vector<2xi16> {
    %cst = arith.constant dense<-11124> : vector<2xi16>
    %0 = arith.minui %cst, %cst : vector<2xi16>
    %1 = arith.minui %cst, %0 : vector<2xi16>
    %2 = arith.minui %0, %1 : vector<2xi16>
    %3 = arith.minui %2, %2 : vector<2xi16>
    return %3 : vector<2xi16>
  }
}
