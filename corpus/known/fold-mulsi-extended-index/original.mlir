module {
  func.func @f0(%arg0: index) -> (index, index) {
    %c1 = arith.constant 1 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = arith.andi %c1, %c-9223372036854775807 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.andi %arg0, %c-9223372036854775808 : index
    %low, %high = arith.mulsi_extended %0, %1 : index
    return %low, %high : index, index
  }
  func.func @f1(%arg0: f128, %arg1: f80) -> (f128, f80, f128) {
    %cst = arith.constant 0.100000000000000005551115123125782702 : f128
    %0 = arith.maxnumf %arg0, %cst : f128
    %cst_0 = arith.constant -2.500000e+00 : f128
    %1 = arith.maxnumf %cst_0, %0 : f128
    %2 = arith.minnumf %1, %0 : f128
    %cst_1 = arith.constant 0x4020FFFFFFFFC0000001 : f80
    %cst_2 = arith.constant 0x403EFFFFFFFF00000001 : f80
    %3 = arith.minnumf %arg1, %cst_2 : f80
    %4 = arith.maxnumf %3, %cst_1 : f80
    return %2, %4, %1 : f128, f80, f128
  }
  func.func @f2() -> vector<2x3xf64> {
    %cst = arith.constant dense<true> : vector<2x3xi1>
    %0 = arith.sitofp %cst : vector<2x3xi1> to vector<2x3xf128>
    %cst_0 = arith.constant dense<5.000000e-01> : vector<2x3xf128>
    %1 = arith.cmpf ord, %0, %cst_0 : vector<2x3xf128>
    %2 = arith.uitofp %1 : vector<2x3xi1> to vector<2x3xf64>
    return %2 : vector<2x3xf64>
  }
  func.func @f3(%arg0: index, %arg1: index, %arg2: vector<4xbf16>, %arg3: vector<4xbf16>, %arg4: i3, %arg5: i1, %arg6: vector<4xindex>, %arg7: vector<4xbf16>, %arg8: vector<4xi3>, %arg9: vector<4xindex>, %arg10: vector<4xindex>, %arg11: i3, %arg12: i3) -> (index, vector<4xbf16>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = scf.parallel (%arg13) = (%c1) to (%c4) step (%c3) init (%arg0) -> index {
      scf.reduce(%arg13 : index) {
      ^bb0(%arg14: index, %arg15: index):
        %3 = arith.xori %arg14, %arg15 : index
        scf.reduce.return %3 : index
      }
    }
    %1 = index.divu %0, %arg0
    %2 = scf.index_switch %arg1 -> vector<4xbf16> 
    case 1 {
      %3 = scf.index_switch %1 -> vector<4xbf16> 
      case 3 {
        %cst = arith.constant dense<-9.223370e+18> : vector<4xbf16>
        scf.yield %cst : vector<4xbf16>
      }
      case -4294967295 {
        %cst = arith.constant dense<[2.000000e+00, 3.000000e+00, 0.000000e+00, 1.500000e+00]> : vector<4xbf16>
        scf.yield %cst : vector<4xbf16>
      }
      default {
        scf.yield %arg2 : vector<4xbf16>
      }
      scf.yield %3 : vector<4xbf16>
    }
    default {
      %c-4_i3 = arith.constant -4 : i3
      %3:2 = scf.index_switch %0 -> i3, vector<4xbf16> 
      case 3 {
        scf.yield %c-4_i3, %arg2 : i3, vector<4xbf16>
      }
      case -1 {
        %c0 = arith.constant 0 : index
        %c4_0 = arith.constant 4 : index
        %c3_1 = arith.constant 3 : index
        %4 = scf.parallel (%arg13) = (%c0) to (%c4_0) step (%c3_1) init (%arg11) -> i3 {
          scf.reduce(%arg12 : i3) {
          ^bb0(%arg14: i3, %arg15: i3):
            %5 = arith.xori %arg14, %arg15 : i3
            scf.reduce.return %5 : i3
          }
        }
        scf.yield %4, %arg3 : i3, vector<4xbf16>
      }
      default {
        %4:3 = scf.if %arg5 -> (vector<4xbf16>, vector<4xbf16>, vector<4xindex>) {
          scf.yield %arg3, %arg3, %arg6 : vector<4xbf16>, vector<4xbf16>, vector<4xindex>
        } else {
          %5:2 = scf.execute_region -> (vector<4xbf16>, vector<4xi3>) {
            scf.yield %arg7, %arg8 : vector<4xbf16>, vector<4xi3>
          }
          %6:3 = scf.index_switch %1 -> vector<4xindex>, vector<4xindex>, vector<4xindex> 
          case 2 {
            scf.yield %arg10, %arg6, %arg6 : vector<4xindex>, vector<4xindex>, vector<4xindex>
          }
          default {
            scf.yield %arg9, %arg6, %arg9 : vector<4xindex>, vector<4xindex>, vector<4xindex>
          }
          scf.yield %5#0, %5#0, %6#0 : vector<4xbf16>, vector<4xbf16>, vector<4xindex>
        }
        scf.yield %arg4, %4#0 : i3, vector<4xbf16>
      }
      scf.yield %3#1 : vector<4xbf16>
    }
    return %1, %2 : index, vector<4xbf16>
  }
}
