func.func @f(%row: vector<2xi8>, %v: vector<2x2xi8>, %i: index) -> vector<2x2xi8> {
  %0 = vector.insert %row, %v[%i] : vector<2xi8> into vector<2x2xi8>
  return %0 : vector<2x2xi8>
}
