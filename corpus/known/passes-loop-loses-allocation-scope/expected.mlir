module {
  func.func @f(%arg0: i8, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.while (%arg2 = %c0) : (index) -> index {
      %1 = arith.cmpi slt, %arg2, %arg1 : index
      scf.condition(%1) %arg2 : index
    } do {
    ^bb0(%arg2: index):
      %1 = arith.addi %arg2, %c1 : index
      memref.alloca_scope  {
        %alloca = memref.alloca() : memref<1xi8>
        memref.store %arg0, %alloca[%c0] : memref<1xi8>
      }
      scf.yield %1 : index
    }
    return
  }
}

