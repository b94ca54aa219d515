// RUN: mlir-opt %s --canonicalize='top-down=false region-simplify=aggressive' > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: index, %arg1: tensor<1x2x1xi8>, %arg2: index) {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %0 = scf.for %arg3 = %arg0 to %arg2 step %c1_0 iter_args(%arg4 = %arg1) -> (tensor<1x2x1xi8>) {
    %c1_1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg4[0, 0, 0] [%c1_1, 2, 1] [1, 1, 1] : tensor<1x2x1xi8> to tensor<?x2xi8>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg4[0, 0, 0] [%c1_1, 2, 1] [1, 1, 1] : tensor<?x2xi8> into tensor<1x2x1xi8>
    scf.yield %inserted_slice : tensor<1x2x1xi8>
  }
  return
}
