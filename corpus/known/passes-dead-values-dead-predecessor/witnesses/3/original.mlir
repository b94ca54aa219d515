module {
  func.func @f0(%arg0: vector<2x3xindex>, %arg1: i1, %arg2: vector<2x3xindex>, %arg3: i1, %arg4: vector<2x3xindex>) -> (vector<2x3xindex>, vector<2x3xindex>) {
    %cst = arith.constant dense<-1> : vector<2x3xindex>
    %0 = arith.xori %arg0, %cst : vector<2x3xindex>
    %c1_i8 = arith.constant 1 : i8
    %cst_0 = arith.constant dense<-9223372036854775808> : vector<2x3xindex>
    cf.switch %c1_i8 : i8, [
      default: ^bb1,
      252: ^bb8(%cst_0 : vector<2x3xindex>)
    ]
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %cst_1 = arith.constant dense<[[1, -1, 0], [-9223372036854775807, -2343355774076734152, -9223372036854775808]]> : vector<2x3xindex>
    %cst_2 = arith.constant dense<[[-9223372036854775808, 1, -5795177009058562099], [4503599627370496, -6355507312224349299, 8142811473508169828]]> : vector<2x3xindex>
    cf.switch %c0_i32 : i32, [
      default: ^bb2,
      4294967295: ^bb3(%cst_1, %cst_2 : vector<2x3xindex>, vector<2x3xindex>)
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb4(%0, %arg0, %0 : vector<2x3xindex>, vector<2x3xindex>, vector<2x3xindex>)
  ^bb3(%1: vector<2x3xindex>, %2: vector<2x3xindex>):  // pred: ^bb1
    %cst_3 = arith.constant dense<[[0, -9223372036854775808, -1], [2147483648, -2147483648, 1584552873421756427]]> : vector<2x3xindex>
    cf.br ^bb4(%1, %2, %cst_3 : vector<2x3xindex>, vector<2x3xindex>, vector<2x3xindex>)
  ^bb4(%3: vector<2x3xindex>, %4: vector<2x3xindex>, %5: vector<2x3xindex>):  // 2 preds: ^bb2, ^bb3
    %cst_4 = arith.constant dense<1> : vector<2x3xindex>
    %cst_5 = arith.constant dense<[[9220932524170375738, -9220932524170375739, -8330126250558463958], [8330126250558463958, 2147483648, -1]]> : vector<2x3xindex>
    %cst_6 = arith.constant dense<[[0, -1, -2991455287784943657], [2147483648, -9223372036854775808, -9223372036854775808]]> : vector<2x3xindex>
    cf.cond_br %arg1, ^bb5(%arg2, %arg2 : vector<2x3xindex>, vector<2x3xindex>), ^bb5(%cst_5, %cst_6 : vector<2x3xindex>, vector<2x3xindex>)
  ^bb5(%6: vector<2x3xindex>, %7: vector<2x3xindex>):  // 2 preds: ^bb4, ^bb4
    cf.cond_br %true, ^bb7(%5, %cst_4 : vector<2x3xindex>, vector<2x3xindex>), ^bb6(%6 : vector<2x3xindex>)
  ^bb6(%8: vector<2x3xindex>):  // pred: ^bb5
    %9 = arith.andi %arg2, %arg2 : vector<2x3xindex>
    cf.br ^bb7(%9, %9 : vector<2x3xindex>, vector<2x3xindex>)
  ^bb7(%10: vector<2x3xindex>, %11: vector<2x3xindex>):  // 2 preds: ^bb5, ^bb6
    %c1 = arith.constant 1 : index
    %12:3 = scf.while (%arg5 = %c1, %arg6 = %10, %arg7 = %11) : (index, vector<2x3xindex>, vector<2x3xindex>) -> (vector<2x3xindex>, index, vector<2x3xindex>) {
      %c1_7 = arith.constant 1 : index
      %14 = arith.cmpi ule, %arg5, %c1_7 : index
      %15 = arith.andi %14, %arg3 : i1
      %cst_8 = arith.constant dense<0> : vector<2x3xindex>
      %16:2 = scf.if %15 -> (vector<2x3xindex>, vector<2x3xindex>) {
        %cst_9 = arith.constant dense<[[1, 1, 1], [-2, 17592186044416, -1]]> : vector<2x3xindex>
        scf.yield %arg4, %cst_9 : vector<2x3xindex>, vector<2x3xindex>
      } else {
        %cst_9 = arith.constant dense<-9223372036854775807> : vector<2x3xindex>
        scf.yield %arg4, %cst_9 : vector<2x3xindex>, vector<2x3xindex>
      }
      scf.condition(%15) %16#0, %arg5, %16#1 : vector<2x3xindex>, index, vector<2x3xindex>
    } do {
    ^bb0(%arg5: vector<2x3xindex>, %arg6: index, %arg7: vector<2x3xindex>):
      %c1_7 = arith.constant 1 : index
      %14 = arith.addi %arg6, %c1_7 : index
      scf.yield %14, %10, %arg7 : index, vector<2x3xindex>, vector<2x3xindex>
    }
    cf.br ^bb8(%12#2 : vector<2x3xindex>)
  ^bb8(%13: vector<2x3xindex>):  // 2 preds: ^bb0, ^bb7
    return %0, %13 : vector<2x3xindex>, vector<2x3xindex>
  }
}
