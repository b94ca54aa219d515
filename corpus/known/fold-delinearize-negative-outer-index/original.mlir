module {
  func.func @f0(%arg0: f16) -> (i1, i1, f16, i1, f16, i1) {
    %cst = arith.constant 5.960460e-08 : f16
    %0 = arith.cmpf uno, %arg0, %cst : f16
    %1 = arith.index_castui %0 : i1 to index
    %2 = arith.index_castui %1 : index to i1
    %3 = arith.cmpf ule, %arg0, %arg0 : f16
    %4 = arith.uitofp %3 : i1 to f16
    %false = arith.constant false
    %5 = arith.uitofp %false : i1 to f128
    %6 = arith.truncf %5 : f128 to f16
    %7 = arith.cmpf ugt, %4, %6 : f16
    %cst_0 = arith.constant -6.550400e+04 : f16
    %8 = arith.cmpf uge, %cst_0, %6 : f16
    %9 = arith.uitofp %8 : i1 to f16
    return %2, %7, %9, %0, %6, %8 : i1, i1, f16, i1, f16, i1
  }
  func.func @f1(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %c0 = arith.constant 0 : index
    %0 = affine.linearize_index disjoint [%arg1, %c0] by (4) : index
    %1 = affine.linearize_index disjoint [%0, %arg0] by (4, 6) : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %2 = arith.addi %c3, %c1 : index
    %3:4 = affine.delinearize_index %1 into (%2, 4, 6) : index, index, index, index
    return %3#3, %3#0, %3#1, %3#2 : index, index, index, index
  }
  func.func @f2(%arg0: f80, %arg1: f80, %arg2: f80, %arg3: i1) -> (f80, f80, f80, f80, f80) {
    %cst = arith.constant 0xFFFFC000000000000000 : f80
    %0:3 = memref.alloca_scope  -> (f80, f80, f80) {
      %cst_1 = arith.constant 0x80000000000000000001 : f80
      %alloca_2 = memref.alloca() : memref<f80>
      %3 = memref.alloca_scope  -> (f80) {
        memref.alloca_scope.return %arg2 : f80
      }
      memref.store %3, %alloca_2[] : memref<f80>
      %4 = memref.load %alloca_2[] : memref<f80>
      %cst_3 = arith.constant 0x80018000000000000000 : f80
      %alloca_4 = memref.alloca() : memref<f80>
      memref.store %3, %alloca_4[] : memref<f80>
      %alloca_5 = memref.alloca() : memref<i1>
      memref.store %arg3, %alloca_5[] : memref<i1>
      %5 = memref.load %alloca_5[] : memref<i1>
      scf.if %5 {
        memref.store %4, %alloca_4[] : memref<f80>
      }
      %6 = memref.load %alloca_4[] : memref<f80>
      %from_elements = tensor.from_elements %cst_3, %cst_3, %6, %4 : tensor<4xf80>
      %alloca_6 = memref.alloca() : memref<f80>
      memref.store %4, %alloca_6[] : memref<f80>
      %alloca_7 = memref.alloca() : memref<i1>
      memref.store %arg3, %alloca_7[] : memref<i1>
      %7 = memref.load %alloca_7[] : memref<i1>
      scf.if %7 {
        %10 = memref.alloca_scope  -> (f80) {
          memref.alloca_scope.return %4 : f80
        }
        memref.store %10, %alloca_6[] : memref<f80>
      }
      %8 = memref.load %alloca_6[] : memref<f80>
      %from_elements_8 = tensor.from_elements %3, %3, %3, %8 : tensor<4xf80>
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %9:2 = scf.forall (%arg4) = (%c0) to (4) step (%c2) shared_outs(%arg5 = %from_elements, %arg6 = %from_elements_8) -> (tensor<4xf80>, tensor<4xf80>) {
        %from_elements_10 = tensor.from_elements %8 : tensor<1xf80>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %from_elements_10 into %arg5[%arg4] [1] [1] : tensor<1xf80> into tensor<4xf80>
        }
      }
      %c0_9 = arith.constant 0 : index
      %extracted = tensor.extract %9#0[%c0_9] : tensor<4xf80>
      memref.alloca_scope.return %cst_1, %4, %extracted : f80, f80, f80
    }
    %cst_0 = arith.constant 2.000000e+00 : f80
    %1:2 = memref.alloca_scope  -> (f80, f80) {
      %cst_1 = arith.constant -1.500000e+00 : f80
      memref.alloca_scope.return %0#1, %cst_1 : f80, f80
    }
    %alloca = memref.alloca() : memref<f80>
    memref.store %1#0, %alloca[] : memref<f80>
    scf.if %arg3 {
      memref.store %arg2, %alloca[] : memref<f80>
    }
    %2 = memref.load %alloca[] : memref<f80>
    return %0#1, %1#1, %2, %0#0, %0#2 : f80, f80, f80, f80, f80
  }
}
