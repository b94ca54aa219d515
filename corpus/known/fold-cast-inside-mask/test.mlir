// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: vector<1x1xi1>, %arg1: i8, %arg2: vector<1x1xi8>, %arg3: index, %arg4: index, %arg5: tensor<?x4xi8>, %arg6: index) -> tensor<?x?xi8> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg5 low[%arg6, 1] high[2, %c0] {
  ^bb0(%arg7: index, %arg8: index):
    tensor.yield %arg1 : i8
  } : tensor<?x4xi8> to tensor<?x?xi8>
  %0 = vector.mask %arg0 { vector.transfer_write %arg2, %padded[%arg4, %arg3] {in_bounds = [false, true]} : vector<1x1xi8>, tensor<?x?xi8> } : vector<1x1xi1> -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}
