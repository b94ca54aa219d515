#map = affine_map<()[s0] -> (s0 * 3)>
module {
  func.func @f(%arg0: memref<2x3xi8>, %arg1: index, %arg2: i8, %arg3: vector<1xi1>) -> vector<1xi8> {
    %0 = affine.apply #map()[%arg1]
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [6], strides: [1] : memref<2x3xi8> to memref<6xi8, strided<[1]>>
    %1 = vector.transfer_read %reinterpret_cast[%0], %arg2, %arg3 : memref<6xi8, strided<[1]>>, vector<1xi8>
    return %1 : vector<1xi8>
  }
}
