module {
  func.func @f0(%arg0: i8, %arg1: vector<4xi8>, %arg2: vector<4xindex>) -> (i8, vector<4xi8>, vector<4xindex>) {
    %0 = math.ctlz %arg0 : i8
    %1 = math.ctlz %arg1 : vector<4xi8>
    %cst = arith.constant dense<-9223372036854775808> : vector<4xindex>
    %2 = arith.remui %arg2, %cst : vector<4xindex>
    %3 = arith.remui %2, %arg2 : vector<4xindex>
    %4 = math.ctlz %3 : vector<4xindex>
    return %0, %1, %4 : i8, vector<4xi8>, vector<4xindex>
  }
}
