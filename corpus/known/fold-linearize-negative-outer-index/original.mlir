#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> index {
    %true = arith.constant true
    %0 = scf.if %true -> (index) {
      %12:2 = scf.index_switch %arg1 -> index, index 
      case 3 {
        scf.yield %arg0, %arg0 : index, index
      }
      default {
        scf.yield %arg2, %arg2 : index, index
      }
      scf.yield %12#1 : index
    } else {
      %12:2 = scf.if %arg3 -> (index, index) {
        scf.yield %arg0, %arg0 : index, index
      } else {
        %c2 = arith.constant 2 : index
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        scf.yield %c2, %c-9223372036854775808 : index, index
      }
      scf.yield %12#0 : index
    }
    %1:4 = affine.delinearize_index %0 into (3, 8, 4) : index, index, index, index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %2 = arith.andi %0, %c1_0 : index
    %c3 = arith.constant 3 : index
    %3 = arith.andi %0, %c3 : index
    %c1_1 = arith.constant 1 : index
    %4 = arith.addi %3, %c1_1 : index
    %5:4 = affine.delinearize_index %arg2 into (%4, 8, 6) : index, index, index, index
    %6 = affine.linearize_index [%5#1, %5#2, %5#3] by (1, 2, 4) : index
    %c1_2 = arith.constant 1 : index
    %7 = arith.andi %6, %c1_2 : index
    %c1_3 = arith.constant 1 : index
    %8 = affine.linearize_index [%c1_3, %7, %2] by (2, 1, 1) : index
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %9 = arith.addi %c1_4, %c1_5 : index
    %10 = affine.linearize_index [%1#0, %1#1, %1#2, %1#3, %c1, %8] by (8, 8, 3, 8, %9, 4) : index
    %11 = affine.apply #map(%10)
    return %11 : index
  }
  func.func @f1() -> (vector<2x2xi33>, vector<2x2xi33>) {
    %cst = arith.constant dense<[[0, 0], [1, -4294967296]]> : vector<2x2xi33>
    %cst_0 = arith.constant dense<-4294967296> : vector<2x2xi33>
    %cst_1 = arith.constant dense<[[0, 1], [-4294967296, -2762596183]]> : vector<2x2xi33>
    %0 = arith.maxsi %cst_0, %cst_1 : vector<2x2xi33>
    %1 = arith.cmpi sge, %0, %0 : vector<2x2xi33>
    %2 = arith.select %1, %0, %0 : vector<2x2xi1>, vector<2x2xi33>
    %cst_2 = arith.constant dense<[[-4294967296, -4294967295], [0, -1]]> : vector<2x2xi33>
    %3 = arith.minsi %cst_2, %2 : vector<2x2xi33>
    %4 = arith.minsi %cst, %3 : vector<2x2xi33>
    %cst_3 = arith.constant dense<0> : vector<2x2xi33>
    %cst_4 = arith.constant dense<1> : vector<2x2xi33>
    %5 = arith.maxsi %cst_3, %cst_4 : vector<2x2xi33>
    return %4, %5 : vector<2x2xi33>, vector<2x2xi33>
  }
  func.func @f2(%arg0: index) -> (index, index) {
    %c0 = arith.constant 0 : index
    %c-2 = arith.constant -2 : index
    %0 = index.mul %c0, %c-2
    %1 = affine.apply #map1()[%0]
    %c-1 = arith.constant -1 : index
    %2 = affine.linearize_index [%c-1] by () : index
    %3 = affine.linearize_index disjoint [%2, %arg0] by (1, 4) : index
    return %1, %3 : index, index
  }
}
