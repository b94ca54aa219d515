module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: vector<7x5xi1>, %arg3: index) -> (index, tensor<?x?xf32>) {
    %c4 = arith.constant 4 : index
    %generated = tensor.generate %c4 {
    ^bb0(%arg4: index, %arg5: index):
      %cst = arith.constant 1.000000e+00 : f32
      tensor.yield %cst : f32
    } : tensor<?x4xf32>
    %c1 = arith.constant 1 : index
    %0 = arith.maxui %arg0, %c1 : index
    %1 = arith.minui %0, %c1 : index
    %c0 = arith.constant 0 : index
    %2 = arith.maxui %arg1, %c0 : index
    %3 = arith.minui %2, %c0 : index
    %padded = tensor.pad %generated nofold low[%1, 1] high[2, %3] {
    ^bb0(%arg4: index, %arg5: index):
      %cst = arith.constant 5.000000e-01 : f32
      tensor.yield %cst : f32
    } : tensor<?x4xf32> to tensor<?x?xf32>
    %c4096 = arith.constant 4096 : index
    %c2 = arith.constant 2 : index
    %4 = arith.remui %c4096, %c2 : index
    %dim = tensor.dim %padded, %4 : tensor<?x?xf32>
    %true = arith.constant true
    %5 = scf.if %true -> (tensor<?x?xf32>) {
      %cast = tensor.cast %padded : tensor<?x?xf32> to tensor<?x5xf32>
      %cst = arith.constant 2.14748365E+9 : f32
      %c11 = arith.constant 11 : index
      %c7 = arith.constant 7 : index
      %6 = arith.remui %c11, %c7 : index
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %c5 = arith.constant 5 : index
      %7 = arith.remui %c-9223372036854775807, %c5 : index
      %inserted = tensor.insert %cst into %padded[%6, %7] : tensor<?x?xf32>
      %c0_0 = arith.constant 0 : index
      %c0_1 = arith.constant 0 : index
      %cst_2 = arith.constant dense<2.000000e+00> : vector<7x5xf32>
      %8 = vector.mask %arg2 { vector.transfer_write %cst_2, %inserted[%c0_0, %c0_1] {in_bounds = [false, true]} : vector<7x5xf32>, tensor<?x?xf32> } : vector<7x5xi1> -> tensor<?x?xf32>
      scf.yield %8 : tensor<?x?xf32>
    } else {
      %c7 = arith.constant 7 : index
      %6 = arith.maxui %arg0, %c7 : index
      %7 = arith.minui %6, %c7 : index
      %c3 = arith.constant 3 : index
      %8 = arith.maxui %arg0, %c3 : index
      %9 = arith.minui %8, %c3 : index
      %extracted_slice = tensor.extract_slice %padded[0, 0] [%7, %9] [1, 2] : tensor<?x?xf32> to tensor<?x?xf32>
      %c0_0 = arith.constant 0 : index
      %10 = arith.maxui %arg0, %c0_0 : index
      %11 = arith.minui %10, %c0_0 : index
      %c0_1 = arith.constant 0 : index
      %cst = arith.constant 2.14748365E+9 : f32
      %12 = vector.transfer_read %padded[%11, %c0_1], %cst : tensor<?x?xf32>, vector<3xf32>
      %cst_2 = arith.constant dense<[1.000000e+00, 3.40282347E+38, 0.000000e+00]> : vector<3xf32>
      %13 = arith.addf %12, %cst_2 : vector<3xf32>
      %14 = vector.transfer_write %13, %padded[%11, %c0_1] : vector<3xf32>, tensor<?x?xf32>
      %cst_3 = arith.constant 2.000000e+00 : f32
      %c0_4 = arith.constant 0 : index
      %15 = arith.maxui %arg3, %c0_4 : index
      %16 = arith.minui %15, %c0_4 : index
      %c-2147483647 = arith.constant -2147483647 : index
      %c5 = arith.constant 5 : index
      %17 = arith.remui %c-2147483647, %c5 : index
      %inserted = tensor.insert %cst_3 into %14[%16, %17] : tensor<?x?xf32>
      scf.yield %inserted : tensor<?x?xf32>
    }
    return %dim, %5 : index, tensor<?x?xf32>
  }
}
