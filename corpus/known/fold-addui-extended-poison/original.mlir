module {
  func.func @f0() -> (index, index) {
    %idx1 = index.constant 1
    %idx11 = index.constant 11
    return %idx1, %idx11 : index, index
  }
  func.func @f1() -> f128 {
    %cst = arith.constant dense<[0x7FFF0000000000000000000000000000, 5.000000e-01]> : vector<2xf128>
    %0:2 = vector.to_elements %cst : vector<2xf128>
    return %0#0 : f128
  }
  func.func @f2(%arg0: vector<2xi8>, %arg1: vector<8xi8>, %arg2: vector<2xi3>, %arg3: vector<2xi3>) -> (vector<4xi8>, vector<4xi8>, vector<4xi1>) {
    %cst = arith.constant dense<0> : vector<2xi8>
    %0 = vector.interleave %cst, %arg0 : vector<2xi8> -> vector<4xi8>
    %res1, %res2 = vector.deinterleave %arg1 : vector<8xi8> -> vector<4xi8>
    %1 = arith.andi %0, %res1 : vector<4xi8>
    %2 = vector.interleave %arg2, %arg3 : vector<2xi3> -> vector<4xi3>
    %3 = arith.extsi %2 : vector<4xi3> to vector<4xi8>
    %4 = ub.poison : vector<4xi8>
    %sum, %overflow = arith.addui_extended %3, %4 : vector<4xi8>, vector<4xi1>
    return %1, %sum, %overflow : vector<4xi8>, vector<4xi8>, vector<4xi1>
  }
  func.func @f3(%arg0: i8) -> i8 {
    %0 = arith.maxsi %arg0, %arg0 : i8
    %c-114_i8 = arith.constant -114 : i8
    %1 = arith.maxsi %0, %c-114_i8 : i8
    %2 = arith.maxsi %0, %0 : i8
    %3 = arith.maxsi %1, %2 : i8
    %c-128_i8 = arith.constant -128 : i8
    %4 = arith.maxsi %3, %c-128_i8 : i8
    return %4 : i8
  }
}
