func.func @f(%v: vector<2xindex>) -> vector<1xindex> {
  %even, %odd = vector.deinterleave %v : vector<2xindex> -> vector<1xindex>
  return %odd : vector<1xindex>
}
