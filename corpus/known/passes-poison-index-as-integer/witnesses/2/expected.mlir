module {
  func.func @f(%arg0: memref<2x2xi8>, %arg1: index) -> i8 {
    %0 = ub.poison : index
    %1 = memref.load %arg0[%arg1, %0] : memref<2x2xi8>
    return %1 : i8
  }
}
