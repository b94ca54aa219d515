func.func @f(%v: vector<1xi8>, %acc: i8, %mask: vector<1xi1>) -> i8 {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
  return %0 : i8
}
