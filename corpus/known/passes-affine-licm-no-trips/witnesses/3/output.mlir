module {
  func.func @f(%arg0: index, %arg1: memref<3xi8>, %arg2: memref<5xi8> {llvm.noalias}, %arg3: memref<3xi8> {llvm.noalias}, %arg4: i8, %arg5: i8) {
    %0 = arith.ceildivui %arg4, %arg5 : i8
    affine.for %arg6 = -2 to -2 {
    }
    return
  }
}
