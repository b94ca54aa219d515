module {
  func.func @f(%arg0: memref<4x6xi8>, %arg1: vector<2xi8>, %arg2: index, %arg3: index) {
    %subview = memref.subview %arg0[0, 0] [4, 6] [1, 1] : memref<4x6xi8> to memref<4x6xi8, strided<[6, 1]>>
    %subview_0 = memref.subview %subview[0, 0] [4, 2] [1, 2] : memref<4x6xi8, strided<[6, 1]>> to memref<4x2xi8, strided<[6, 2]>>
    vector.transfer_write %arg1, %subview_0[%arg3, %arg2] {in_bounds = [true]} : vector<2xi8>, memref<4x2xi8, strided<[6, 2]>>
    return
  }
}
