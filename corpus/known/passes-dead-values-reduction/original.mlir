module {
  func.func @f0(%arg0: i128, %arg1: i32, %arg2: i32, %arg3: i64, %arg4: i64) -> (i128, i32) {
    %c1073741826_i32 = arith.constant 1073741826 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c85070591730234615865843651857942052864_i128 = arith.constant 85070591730234615865843651857942052864 : i128
    %c4_i128 = arith.constant 4 : i128
    %c8_i128 = arith.constant 8 : i128
    %c1099511627776_i128 = arith.constant 1099511627776 : i128
    %c127605887595351923798765477786913079296_i128 = arith.constant 127605887595351923798765477786913079296 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %c85070591730234615865843651857942052865_i128 = arith.constant 85070591730234615865843651857942052865 : i128
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %c4294967296_i128 = arith.constant 4294967296 : i128
    %c0_i128 = arith.constant 0 : i128
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c1313069250_i32 = arith.constant 1313069250 : i32
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c-2 = arith.constant -2 : index
    %c8519249824848623152 = arith.constant 8519249824848623152 : index
    %c9007199254740993 = arith.constant 9007199254740993 : index
    %c-1 = arith.constant -1 : index
    %c22112801312558505585880964631322190897_i128 = arith.constant 22112801312558505585880964631322190897 : i128
    %c170141183460469231731687303715884105726_i128 = arith.constant 170141183460469231731687303715884105726 : i128
    %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
    %c7_i128 = arith.constant 7 : i128
    %0:2 = scf.execute_region -> (i128, i128) no_inline {
      scf.yield %arg0, %arg0 : i128, i128
    }
    %1 = scf.parallel (%arg5, %arg6) = (%c-1, %c-2) to (%c9007199254740993, %c0) step (%c8519249824848623152, %c2) init (%c1313069250_i32) -> i32 {
      %3:3 = scf.execute_region -> (i32, i32, i32) {
        scf.yield %arg1, %arg1, %arg1 : i32, i32, i32
      }
      scf.reduce(%3#0 : i32) {
      ^bb0(%arg7: i32, %arg8: i32):
        %4 = arith.addi %arg7, %arg8 : i32
        scf.reduce.return %4 : i32
      }
    }
    %2:4 = scf.while (%arg5 = %c22112801312558505585880964631322190897_i128, %arg6 = %c7_i128, %arg7 = %0#0, %arg8 = %1) : (i128, i128, i128, i32) -> (i128, i128, i128, i32) {
      %3 = arith.cmpi ult, %arg5, %c170141183460469231731687303715884105726_i128 : i128
      scf.condition(%3) %arg5, %arg6, %arg7, %arg8 : i128, i128, i128, i32
    } do {
    ^bb0(%arg5: i128, %arg6: i128, %arg7: i128, %arg8: i32):
      %3 = arith.addi %arg5, %c-170141183460469231731687303715884105727_i128 : i128
      %4:2 = scf.index_switch %c1 -> i128, i128 
      case 1 {
        scf.yield %c170141183460469231731687303715884105727_i128, %c-170141183460469231731687303715884105727_i128 : i128, i128
      }
      case 2 {
        scf.yield %c0_i128, %c4294967296_i128 : i128, i128
      }
      default {
        scf.yield %c0_i128, %c0_i128 : i128, i128
      }
      %5:2 = scf.parallel (%arg9) = (%c5) to (%c5) step (%c1) init (%4#0, %arg6) -> (i128, i128) {
        %7:3 = scf.index_switch %arg9 -> i32, i64, i128 
        case 3 {
          scf.yield %arg2, %arg3, %0#1 : i32, i64, i128
        }
        default {
          scf.yield %1, %arg4, %c1099511627776_i128 : i32, i64, i128
        }
        %8:2 = scf.while (%arg10 = %c-170141183460469231731687303715884105728_i128, %arg11 = %7#2) : (i128, i128) -> (i128, i128) {
          %9 = arith.cmpi ult, %arg10, %c-170141183460469231731687303715884105727_i128 : i128
          scf.condition(%9) %arg10, %arg11 : i128, i128
        } do {
        ^bb0(%arg10: i128, %arg11: i128):
          %9 = arith.addi %arg10, %c127605887595351923798765477786913079296_i128 : i128
          %10:3 = scf.while (%arg12 = %c8_i128, %arg13 = %arg10, %arg14 = %c-170141183460469231731687303715884105727_i128) : (i128, i128, i128) -> (i128, i128, i128) {
            %11 = arith.cmpi slt, %arg12, %c4_i128 : i128
            scf.condition(%11) %arg12, %arg13, %arg14 : i128, i128, i128
          } do {
          ^bb0(%arg12: i128, %arg13: i128, %arg14: i128):
            %11 = arith.addi %arg12, %c85070591730234615865843651857942052864_i128 : i128
            scf.yield %11, %c-170141183460469231731687303715884105728_i128, %c-170141183460469231731687303715884105728_i128 : i128, i128, i128
          }
          scf.yield %9, %10#2 : i128, i128
        } attributes {unsignedCmp}
        scf.reduce(%c85070591730234615865843651857942052865_i128, %8#1 : i128, i128) {
        ^bb0(%arg10: i128, %arg11: i128):
          %9 = arith.addi %arg10, %arg11 : i128
          scf.reduce.return %9 : i128
        }, {
        ^bb0(%arg10: i128, %arg11: i128):
          %9 = arith.maxsi %arg10, %arg11 : i128
          scf.reduce.return %9 : i128
        }
      }
      %6:2 = scf.while (%arg9 = %c0_i32, %arg10 = %c0_i32) : (i32, i32) -> (i32, i32) {
        %7 = arith.cmpi slt, %arg9, %c-1_i32 : i32
        scf.condition(%7) %arg9, %arg10 : i32, i32
      } do {
      ^bb0(%arg9: i32, %arg10: i32):
        %7 = arith.addi %arg9, %c1073741826_i32 : i32
        %8 = arith.muli %arg9, %arg1 : i32
        %9 = arith.subi %8, %arg10 : i32
        scf.yield %7, %9 : i32, i32
      }
      scf.yield %3, %5#1, %0#0, %6#1 : i128, i128, i128, i32
    } attributes {unsignedCmp}
    return %2#2, %2#3 : i128, i32
  }
}
