module {
  func.func @f0(%arg0: vector<1xi16>, %arg1: vector<2x1x1xi16>, %arg2: vector<1x1xi16>, %arg3: vector<1xi16>) -> (i16, vector<1xi16>, vector<2x1x1xi16>) {
    %0 = vector.extract %arg0[0] : i16 from vector<1xi16>
    %dest, %accumulated_value = vector.scan <minsi>, %arg1, %arg2 {inclusive = false, reduction_dim = 0 : i64} : vector<2x1x1xi16>, vector<1x1xi16>
    %dest_0, %accumulated_value_1 = vector.scan <xor>, %accumulated_value, %arg3 {inclusive = false, reduction_dim = 0 : i64} : vector<1x1xi16>, vector<1xi16>
    return %0, %accumulated_value_1, %dest : i16, vector<1xi16>, vector<2x1x1xi16>
  }
  func.func @f1(%arg0: vector<4xi8>, %arg1: vector<2xi8>, %arg2: vector<3xindex>, %arg3: vector<2x1x2xindex>, %arg4: index) -> (vector<2x1x2xi8>, vector<4x3xindex>) {
    %cst = arith.constant dense<86> : vector<1xi8>
    %c1_i8 = arith.constant 1 : i8
    %cst_0 = arith.constant dense<true> : vector<1xi1>
    %0 = vector.mask %cst_0 { vector.multi_reduction <mul>, %cst, %c1_i8 [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
    %1 = vector.insert %0, %arg0 [0] : i8 into vector<4xi8>
    %2:4 = vector.to_elements %1 : vector<4xi8>
    %cst_1 = arith.constant dense<[-127, 1, 127, 65]> : vector<4xi8>
    %3:4 = vector.to_elements %cst_1 : vector<4xi8>
    %4:4 = vector.to_elements %1 : vector<4xi8>
    %5 = vector.from_elements %2#3, %2#3, %3#1, %3#3 : vector<2x1x2xi8>
    %cst_2 = arith.constant dense<[[3088725682441356887, 274877906945, 9], [-9223372036854775807, -3, -3], [-1, -1, -1], [9223372036854775807, 1, 4]]> : vector<4x3xindex>
    %dest, %accumulated_value = vector.scan <maxui>, %cst_2, %arg2 {inclusive = true, reduction_dim = 0 : i64} : vector<4x3xindex>, vector<3xindex>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %6 = arith.andi %arg4, %c1 : index
    %7 = vector.extract %arg3[%c0, 0, %6] : index from vector<2x1x2xindex>
    %c1_3 = arith.constant 1 : index
    %8 = arith.andi %7, %c1_3 : index
    %9 = vector.extract %accumulated_value[%8] : index from vector<3xindex>
    %c1_4 = arith.constant 1 : index
    %10 = arith.andi %9, %c1_4 : index
    %11 = vector.insert %arg1, %5 [%10, 0] : vector<2xi8> into vector<2x1x2xi8>
    return %11, %dest : vector<2x1x2xi8>, vector<4x3xindex>
  }
}
