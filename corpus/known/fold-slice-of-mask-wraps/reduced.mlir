module {
  func.func @f(%arg0: vector<2xindex>) -> vector<1xi1> {
    %0 = vector.extract %arg0[1] : index from vector<2xindex>
    %1 = vector.create_mask %0 : vector<4xi1>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xi1> to vector<3xi1>
    %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [1], strides = [1]} : vector<3xi1> to vector<1xi1>
    return %3 : vector<1xi1>
  }
}
