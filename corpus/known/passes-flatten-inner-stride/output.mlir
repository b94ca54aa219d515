#map = affine_map<()[s0, s1] -> (s0 * 6 + s1 * 2)>
module {
  func.func @f(%arg0: memref<4x6xi8>, %arg1: vector<2xi8>, %arg2: index, %arg3: index) {
    %0 = affine.apply #map()[%arg3, %arg2]
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [24], strides: [1] : memref<4x6xi8> to memref<24xi8, strided<[1]>>
    vector.transfer_write %arg1, %reinterpret_cast[%0] : vector<2xi8>, memref<24xi8, strided<[1]>>
    return
  }
}
