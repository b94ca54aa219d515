func.func @no_dims(%v: vector<2xi8>, %acc: vector<2xi8>) -> vector<2xi8> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<2xi8> to vector<2xi8>
  return %r : vector<2xi8>
}
