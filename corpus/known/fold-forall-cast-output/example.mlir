func.func @f(%a: tensor<2xi8>, %b: tensor<2xi8>, %piece: tensor<1xi8>) -> tensor<?xi8> {
  %cast = tensor.cast %b : tensor<2xi8> to tensor<?xi8>
  %r:2 = scf.forall (%i) in (2) shared_outs(%first = %a, %second = %cast) -> (tensor<2xi8>, tensor<?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %second[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  return %r#1 : tensor<?xi8>
}
