module {
  func.func @f0(%arg0: i3) -> i8 {
    %0 = arith.extui %arg0 : i3 to i8
    return %0 : i8
  }
  func.func @f1() -> (index, index, index) {
    %c1 = arith.constant 1 : index
    %c-5507381565758502361 = arith.constant -5507381565758502361 : index
    %0:2 = memref.alloca_scope  -> (index, index) {
      %c1070553264920268684 = arith.constant 1070553264920268684 : index
      memref.alloca_scope.return %c1070553264920268684, %c-5507381565758502361 : index, index
    }
    %alloca = memref.alloca() : memref<index>
    %c1_0 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c-2927139537516859963 = arith.constant -2927139537516859963 : index
    %c239952575510405564 = arith.constant 239952575510405564 : index
    %from_elements = tensor.from_elements %c1_0, %c-1, %c-2927139537516859963, %c239952575510405564 : tensor<4xindex>
    %c2 = arith.constant 2 : index
    %1 = scf.forall (%arg0) = (%c2) to (1) step (2) shared_outs(%arg1 = %from_elements) -> (tensor<4xindex>) {
      %c0 = arith.constant 0 : index
      %from_elements_5 = tensor.from_elements %c0 : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements_5 into %arg1[%arg0] [1] [1] : tensor<1xindex> into tensor<4xindex>
      }
    }
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %2 = arith.andi %c8, %c3 : index
    %extracted = tensor.extract %1[%2] : tensor<4xindex>
    %c7 = arith.constant 7 : index
    %c-7 = arith.constant -7 : index
    %c1_1 = arith.constant 1 : index
    %from_elements_2 = tensor.from_elements %extracted, %c7, %c-7, %c1_1 : tensor<4xindex>
    %3 = scf.forall (%arg0) = (1) to (3) step (2) shared_outs(%arg1 = %from_elements_2) -> (tensor<4xindex>) {
      %c-1_5 = arith.constant -1 : index
      %from_elements_6 = tensor.from_elements %c-1_5 : tensor<1xindex>
      scf.forall.in_parallel {
      }
    }
    %c1_3 = arith.constant 1 : index
    %extracted_4 = tensor.extract %3[%c1_3] : tensor<4xindex>
    memref.store %extracted_4, %alloca[] : memref<index>
    %4 = memref.load %alloca[] : memref<index>
    return %0#0, %4, %0#1 : index, index, index
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = index.floordivs %arg0, %arg1
    %1 = index.shl %0, %arg2
    %c4 = arith.constant 4 : index
    %2 = index.shl %1, %c4
    return %2 : index
  }
  func.func @f3(%arg0: index, %arg1: i1, %arg2: i1, %arg3: bf16, %arg4: index, %arg5: index) -> (index, index, i1, i1) {
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1:3 = scf.while (%arg6 = %0, %arg7 = %arg0, %arg8 = %arg1) : (index, index, i1) -> (index, i1, index) {
      %c4 = arith.constant 4 : index
      %6 = arith.cmpi ne, %arg6, %c4 : index
      %7 = arith.andi %6, %arg2 : i1
      %c0 = arith.constant 0 : index
      scf.condition(%7) %c0, %arg1, %arg6 : index, i1, index
    } do {
    ^bb0(%arg6: index, %arg7: i1, %arg8: index):
      %c1 = arith.constant 1 : index
      %6 = arith.addi %arg8, %c1 : index
      scf.yield %6, %arg8, %arg7 : index, index, i1
    }
    %c2 = arith.constant 2 : index
    %2:3 = scf.while (%arg6 = %c2, %arg7 = %1#1) : (index, i1) -> (bf16, index, i1) {
      %c4 = arith.constant 4 : index
      %6 = arith.cmpi ne, %arg6, %c4 : index
      %false = arith.constant false
      %7:2 = scf.if %1#1 -> (i1, i1) {
        %false_1 = arith.constant false
        scf.yield %1#1, %false_1 : i1, i1
      } else {
        scf.yield %arg7, %false : i1, i1
      }
      %8 = arith.andi %6, %7#1 : i1
      scf.condition(%8) %arg3, %arg6, %8 : bf16, index, i1
    } do {
    ^bb0(%arg6: bf16, %arg7: index, %arg8: i1):
      %c1 = arith.constant 1 : index
      %6 = arith.addi %arg7, %c1 : index
      scf.yield %6, %1#1 : index, i1
    }
    %c3_0 = arith.constant 3 : index
    %3 = arith.andi %arg4, %c3_0 : index
    %4:4 = scf.while (%arg6 = %3, %arg7 = %2#2) : (index, i1) -> (i1, index, i1, i1) {
      %c4 = arith.constant 4 : index
      %6 = arith.cmpi ult, %arg6, %c4 : index
      %7:3 = scf.if %6 -> (i1, index, bf16) {
        scf.yield %arg7, %arg6, %2#0 : i1, index, bf16
      } else {
        scf.yield %1#1, %arg5, %2#0 : i1, index, bf16
      }
      %c3_1 = arith.constant 3 : index
      %8 = arith.andi %7#1, %c3_1 : index
      %9:3 = scf.while (%arg8 = %8, %arg9 = %arg1, %arg10 = %2#2) : (index, i1, i1) -> (i1, index, i1) {
        %c2_2 = arith.constant 2 : index
        %11 = arith.cmpi slt, %arg8, %c2_2 : index
        %12 = arith.andi %11, %6 : i1
        %13 = scf.if %12 -> (i1) {
          scf.yield %arg7 : i1
        } else {
          scf.yield %arg9 : i1
        }
        scf.condition(%12) %12, %arg8, %13 : i1, index, i1
      } do {
      ^bb0(%arg8: i1, %arg9: index, %arg10: i1):
        %c1_2 = arith.constant 1 : index
        %11 = arith.addi %arg9, %c1_2 : index
        scf.yield %11, %arg7, %arg7 : index, i1, i1
      }
      %c1 = arith.constant 1 : index
      %10 = arith.addi %arg6, %c1 : index
      scf.condition(%6) %9#2, %10, %2#2, %2#2 : i1, index, i1, i1
    } do {
    ^bb0(%arg6: i1, %arg7: index, %arg8: i1, %arg9: i1):
      %c4 = arith.constant 4 : index
      %6 = arith.cmpi ne, %arg7, %c4 : index
      scf.yield %arg7, %arg9 : index, i1
    }
    %5 = scf.if %4#3 -> (index) {
      scf.yield %4#1 : index
    } else {
      scf.yield %1#2 : index
    }
    return %5, %2#1, %4#0, %4#2 : index, index, i1, i1
  }
}
