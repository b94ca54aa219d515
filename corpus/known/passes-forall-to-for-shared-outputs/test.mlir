// RUN: mlir-opt %s --scf-forall-to-for | mlir-opt -o /dev/null

// The result of a loop with shared outputs must not be left dangling.

func.func @f(%init: tensor<2xi8>, %piece: tensor<1xi8>) -> tensor<2xi8> {
  %0 = scf.forall (%i) in (2) shared_outs(%out = %init) -> (tensor<2xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %out[%i] [1] [1] : tensor<1xi8> into tensor<2xi8>
    }
  }
  return %0 : tensor<2xi8>
}
