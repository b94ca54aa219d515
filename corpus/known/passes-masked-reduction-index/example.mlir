func.func @f(%v: vector<2xindex>, %mask: vector<2xi1>) -> index {
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<2xindex> into index } : vector<2xi1> -> index
  return %0 : index
}
