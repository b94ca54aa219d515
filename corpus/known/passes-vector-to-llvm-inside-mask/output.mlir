#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>, index, vector<2xi8>, vector<2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xi8>, %arg1: index, %arg2: vector<2xi8>, %arg3: vector<2xi1>):
    %0 = "arith.constant"() <{value = dense<[0, 1]> : vector<2xi32>}> : () -> vector<2xi32>
    %1 = "arith.constant"() <{value = 4 : index}> : () -> index
    "vector.mask"(%arg3) ({
      %2 = "arith.subi"(%1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %3 = "arith.index_cast"(%2) : (index) -> i32
      %4 = "llvm.mlir.poison"() : () -> vector<2xi32>
      %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
      %6 = "llvm.insertelement"(%4, %3, %5) : (vector<2xi32>, i32, i32) -> vector<2xi32>
      %7 = "llvm.shufflevector"(%6, %4) <{mask = array<i32: 0, 0>}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
      %8 = "arith.cmpi"(%7, %0) <{predicate = 4 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
      "vector.transfer_write"(%arg2, %arg0, %arg1, %8) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = #map}> : (vector<2xi8>, memref<4xi8>, index, vector<2xi1>) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<2xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
