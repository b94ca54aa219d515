// RUN: mlir-opt %s --sccp | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: tensor<1xi8>) {
  %cst = arith.constant dense<0> : tensor<4xi8>
  %0 = scf.forall (%arg1) in (4) shared_outs(%arg2 = %cst) -> (tensor<4xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg2[%arg1] [1] [1] : tensor<1xi8> into tensor<4xi8>
    }
  }
  return
}
