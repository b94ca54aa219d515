func.func @f5(%arg0: vector<2x1xi33>) -> vector<2x1xi33> {
  %cst = arith.constant dense<2> : vector<2x1xi33>
  %0 = arith.divsi %cst, %arg0 : vector<2x1xi33>
  return %0 : vector<2x1xi33>
}
