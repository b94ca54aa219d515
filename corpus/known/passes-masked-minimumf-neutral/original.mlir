module {
  func.func @f0(%arg0: vector<1xi64>, %arg1: i64, %arg2: vector<1x1xi64>, %arg3: vector<2x1xi64>, %arg4: vector<3x1xi64>) -> (vector<3x1xi64>, vector<3x1xi64>, vector<3x1xi64>) {
    %0 = vector.insert_strided_slice %arg0, %arg0 {offsets = [0], strides = [1]} : vector<1xi64> into vector<1xi64>
    %1 = vector.broadcast %0 : vector<1xi64> to vector<3x1xi64>
    %2 = vector.broadcast %arg1 : i64 to vector<3x1xi64>
    %3 = vector.insert_strided_slice %arg3, %arg4 {offsets = [1, 0], strides = [1, 1]} : vector<2x1xi64> into vector<3x1xi64>
    %4 = vector.insert_strided_slice %arg2, %3 {offsets = [1, 0], strides = [1, 1]} : vector<1x1xi64> into vector<3x1xi64>
    return %1, %2, %4 : vector<3x1xi64>, vector<3x1xi64>, vector<3x1xi64>
  }
  func.func @f1(%arg0: vector<1xi1>) -> (f64, vector<2x2xf64>) {
    %cst = arith.constant dense<3.000000e+00> : vector<1x1xf64>
    %0 = vector.shape_cast %cst : vector<1x1xf64> to vector<1xf64>
    %cst_0 = arith.constant dense<[-2.550000e+02, 1.000000e+00]> : vector<2xf64>
    %cst_1 = arith.constant 0x7FF0000000000000 : f64
    %1 = vector.constant_mask [2] : vector<2xi1>
    %2 = vector.mask %1 { vector.multi_reduction <maxnumf>, %cst_0, %cst_1 [0] : vector<2xf64> to f64 } : vector<2xi1> -> f64
    %3 = vector.mask %arg0 { vector.reduction <minimumf>, %0, %2 : vector<1xf64> into f64 } : vector<1xi1> -> f64
    %cst_2 = arith.constant dense<[[[2.2250738585072014E-308, 1.7976931348623157E+308]]]> : vector<1x1x2xf64>
    %cst_3 = arith.constant dense<1.000000e+00> : vector<1x1xf64>
    %4 = vector.shape_cast %cst_3 : vector<1x1xf64> to vector<1xf64>
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c3_4 = arith.constant 3 : index
    %5 = arith.andi %c0, %c3_4 : index
    %c1 = arith.constant 1 : index
    %6 = vector.create_mask %c3, %5, %c1 : vector<1x1x2xi1>
    %7 = vector.mask %6 { vector.multi_reduction <maxnumf>, %cst_2, %4 [1, 2] : vector<1x1x2xf64> to vector<1xf64> } : vector<1x1x2xi1> -> vector<1xf64>
    %8 = vector.broadcast %7 : vector<1xf64> to vector<2x2xf64>
    return %3, %8 : f64, vector<2x2xf64>
  }
  func.func @f2(%arg0: vector<3x1x2xf32>) -> vector<2x1x2xf32> {
    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<3x1x2xf32> to vector<2x1x2xf32>
    return %0 : vector<2x1x2xf32>
  }
}
