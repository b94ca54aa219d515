#map = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: index, %arg2: vector<2x3xi1>) -> (tensor<?x8xi8>, tensor<2x2x1x2xi8>) {
    %cst = arith.constant dense<[1, 8]> : tensor<2xindex>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi8>
    %c3_i8 = arith.constant 3 : i8
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.remui %arg1, %c2 : index
    %1 = vector.transfer_read %arg0[%c0, %0, %c0], %c3_i8, %arg2 {in_bounds = [false, true], permutation_map = #map} : tensor<2x2x2xi8>, vector<3x2xi8>
    %2 = vector.transfer_write %1, %cst_0[%c0, %0, %c0], %arg2 {in_bounds = [false, true], permutation_map = #map} : vector<3x2xi8>, tensor<2x2x2xi8>
    %collapsed = tensor.collapse_shape %2 [[0, 1], [2]] : tensor<2x2x2xi8> into tensor<4x2xi8>
    %reshape = tensor.reshape %collapsed(%cst) : (tensor<4x2xi8>, tensor<2xindex>) -> tensor<?x8xi8>
    %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 2, 1, 2] : tensor<2x2x2xi8> into tensor<2x2x1x2xi8>
    return %reshape, %expanded : tensor<?x8xi8>, tensor<2x2x1x2xi8>
  }
}
