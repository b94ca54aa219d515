#set = affine_set<(d0) : (d0 * 2 >= 0, d0 * 2 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index) {
    %c134217728 = arith.constant 134217728 : index
    %c134217728_0 = arith.constant 134217728 : index
    %0:3 = affine.if #set(%arg0) -> (index, index, index) {
      affine.yield %arg1, %arg0, %c134217728_0 : index, index, index
    } else {
      %c-4048628784294228524 = arith.constant -4048628784294228524 : index
      affine.yield %arg1, %c-4048628784294228524, %arg1 : index, index, index
    }
    return %0#2, %0#0, %0#1 : index, index, index
  }
  func.func @f1() -> (i8, i8) {
    %c9 = arith.constant 9 : index
    %0 = arith.index_cast %c9 : index to i8
    %c4_i8 = arith.constant 4 : i8
    %1 = arith.shrsi %0, %c4_i8 : i8
    %2 = arith.shrsi %1, %c4_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %c-128_i8 = arith.constant -128 : i8
    %3 = arith.shrsi %c0_i8, %c-128_i8 : i8
    %c7_i8 = arith.constant 7 : i8
    %4 = arith.shrsi %3, %c7_i8 : i8
    return %2, %4 : i8, i8
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: vector<3x1xindex>, %arg3: vector<2xindex>, %arg4: index, %arg5: vector<3x1xi8>, %arg6: i1, %arg7: vector<3x1xi8>, %arg8: vector<3x1xi8>) -> (vector<3x1xi8>, index) {
    %0 = scf.index_switch %arg0 -> index 
    case 2 {
      %c1152921504606846975 = arith.constant 1152921504606846975 : index
      scf.yield %c1152921504606846975 : index
    }
    case 0 {
      scf.yield %arg0 : index
    }
    default {
      %4:2 = scf.index_switch %arg0 -> index, vector<3x1xindex> 
      case 2 {
        scf.yield %arg1, %arg2 : index, vector<3x1xindex>
      }
      default {
        scf.yield %arg0, %arg2 : index, vector<3x1xindex>
      }
      scf.yield %4#0 : index
    }
    %c0 = arith.constant 0 : index
    %1 = scf.index_switch %0 -> index 
    case -1 {
      scf.yield %arg4 : index
    }
    default {
      %4 = vector.reduction <maxsi>, %arg3, %0 : vector<2xindex> into index
      scf.yield %4 : index
    }
    %c3 = arith.constant 3 : index
    %2 = arith.andi %1, %c3 : index
    %3 = scf.index_switch %2 -> vector<3x1xi8> 
    case 0 {
      scf.yield %arg5 : vector<3x1xi8>
    }
    default {
      %4:3 = scf.if %arg6 -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) {
        %cst = arith.constant dense<[[1], [1], [0]]> : vector<3x1xi8>
        %cst_0 = arith.constant dense<127> : vector<3x1xi8>
        scf.yield %arg8, %cst, %cst_0 : vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>
      } else {
        %cst = arith.constant dense<[[16], [4], [4]]> : vector<3x1xi8>
        %6 = math.cttz %cst : vector<3x1xi8>
        scf.yield %6, %6, %arg8 : vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>
      }
      %c1_i8 = arith.constant 1 : i8
      %5:3 = scf.while (%arg9 = %c1_i8, %arg10 = %4#2, %arg11 = %4#2) : (i8, vector<3x1xi8>, vector<3x1xi8>) -> (i8, vector<3x1xi8>, vector<3x1xi8>) {
        %c2_i8 = arith.constant 2 : i8
        %6 = arith.cmpi slt, %arg9, %c2_i8 : i8
        %c1_i8_0 = arith.constant 1 : i8
        %7 = arith.addi %arg9, %c1_i8_0 : i8
        scf.condition(%6) %7, %arg10, %arg8 : i8, vector<3x1xi8>, vector<3x1xi8>
      } do {
      ^bb0(%arg9: i8, %arg10: vector<3x1xi8>, %arg11: vector<3x1xi8>):
        scf.yield %arg9, %arg5, %arg11 : i8, vector<3x1xi8>, vector<3x1xi8>
      }
      scf.yield %5#2 : vector<3x1xi8>
    }
    return %3, %0 : vector<3x1xi8>, index
  }
  func.func @f3(%arg0: i1, %arg1: i1, %arg2: vector<2x1x2xi128>, %arg3: i1, %arg4: index, %arg5: i128) -> (i128, i1) {
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %c1_i128 = arith.constant 1 : i128
    %c85070591730234615865843651857942052864_i128 = arith.constant 85070591730234615865843651857942052864 : i128
    %alloca = memref.alloca() : memref<i1>
    %true = arith.constant true
    memref.store %true, %alloca[] : memref<i1>
    %0 = memref.load %alloca[] : memref<i1>
    %true_0 = arith.constant true
    %from_elements = tensor.from_elements %true_0, %arg0, %0, %arg0 : tensor<4xi1>
    %false = arith.constant false
    %from_elements_1 = tensor.from_elements %false, %0, %0, %0 : tensor<4xi1>
    %1:2 = scf.forall (%arg6) = (2) to (2) step (2) shared_outs(%arg7 = %from_elements, %arg8 = %from_elements_1) -> (tensor<4xi1>, tensor<4xi1>) {
      %false_2 = arith.constant false
      %from_elements_3 = tensor.from_elements %false_2 : tensor<1xi1>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements_3 into %arg8[%arg6] [1] [1] : tensor<1xi1> into tensor<4xi1>
      }
    }
    %c0 = arith.constant 0 : index
    %extracted = tensor.extract %1#0[%c0] : tensor<4xi1>
    %2:2 = scf.if %extracted -> (i1, i1) {
      scf.yield %arg0, %arg0 : i1, i1
    } else {
      scf.yield %arg0, %arg0 : i1, i1
    }
    %3:2 = scf.for %arg6 = %c-170141183460469231731687303715884105728_i128 to %c1_i128 step %c85070591730234615865843651857942052864_i128 iter_args(%arg7 = %0, %arg8 = %2#0) -> (i1, i1)  : i128 {
      %5:3 = scf.if %extracted -> (i1, i1, vector<2x1x2xi128>) {
        %c0_i128 = arith.constant 0 : i128
        %c2_i128 = arith.constant 2 : i128
        %c1_i128_2 = arith.constant 1 : i128
        %6 = scf.for unsigned %arg9 = %c0_i128 to %c2_i128 step %c1_i128_2 iter_args(%arg10 = %arg3) -> (i1)  : i128 {
          scf.yield %2#1 : i1
        }
        %false_3 = arith.constant false
        %from_elements_4 = tensor.from_elements %arg7, %arg7, %false_3, %arg8 : tensor<4xi1>
        %true_5 = arith.constant true
        %from_elements_6 = tensor.from_elements %arg1, %true_5, %arg8, %arg8 : tensor<4xi1>
        %c3 = arith.constant 3 : index
        %7:2 = scf.forall (%arg9) = (%c3) to (2) step (1) shared_outs(%arg10 = %from_elements_4, %arg11 = %from_elements_6) -> (tensor<4xi1>, tensor<4xi1>) {
          %from_elements_9 = tensor.from_elements %arg7 : tensor<1xi1>
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %from_elements_9 into %arg10[%arg9] [1] [1] : tensor<1xi1> into tensor<4xi1>
          }
        }
        %c3_7 = arith.constant 3 : index
        %8 = arith.andi %arg4, %c3_7 : index
        %extracted_8 = tensor.extract %7#1[%8] : tensor<4xi1>
        scf.yield %6, %extracted_8, %arg2 : i1, i1, vector<2x1x2xi128>
      } else {
        scf.yield %arg0, %0, %arg2 : i1, i1, vector<2x1x2xi128>
      }
      scf.yield %5#1, %0 : i1, i1
    }
    %cst = arith.constant dense<-170141183460469231731687303715884105727> : vector<2x1x2xi128>
    %4:2 = scf.if %3#1 -> (vector<2x1x2xi128>, i128) {
      %cst_2 = arith.constant dense<170141183460469231731687303715884105727> : vector<2x1x2xi128>
      %5 = scf.if %3#1 -> (vector<2x1x2xi128>) {
        scf.yield %cst_2 : vector<2x1x2xi128>
      } else {
        scf.yield %arg2 : vector<2x1x2xi128>
      }
      scf.yield %5, %arg5 : vector<2x1x2xi128>, i128
    } else {
      %cst_2 = arith.constant dense<[[[4294967296, 2]], [[1, 1]]]> : vector<2x1x2xi128>
      %c1_i128_3 = arith.constant 1 : i128
      scf.yield %cst_2, %c1_i128_3 : vector<2x1x2xi128>, i128
    }
    return %4#1, %3#0 : i128, i1
  }
}
