module {
  func.func @f0(%arg0: index) -> (index, index, index) {
    %c-1 = arith.constant -1 : index
    %0 = index.remu %arg0, %c-1
    %c0 = arith.constant 0 : index
    %1 = index.shrs %0, %c0
    %c1 = arith.constant 1 : index
    %2 = index.ceildivs %arg0, %c1
    %c1_0 = arith.constant 1 : index
    %3 = index.shru %2, %c1_0
    %4 = index.divs %3, %2
    return %0, %1, %4 : index, index, index
  }
  func.func @f1(%arg0: index) -> (index, index, index, index) {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c-1 = arith.constant -1 : index
    %0 = index.floordivs %c-9223372036854775807, %c-1
    %c536870912 = arith.constant 536870912 : index
    %1 = index.ceildivu %arg0, %c536870912
    %c-536870913 = arith.constant -536870913 : index
    %2 = index.ceildivu %1, %c-536870913
    %c-9223372036854775807_0 = arith.constant -9223372036854775807 : index
    %3 = index.floordivs %c-9223372036854775807_0, %2
    %c-1_1 = arith.constant -1 : index
    %4 = index.floordivs %3, %c-1_1
    %c-1_2 = arith.constant -1 : index
    %5 = index.ceildivu %4, %c-1_2
    %c0 = arith.constant 0 : index
    %c745744652061896901 = arith.constant 745744652061896901 : index
    %6 = index.ceildivu %5, %c745744652061896901
    %c1 = arith.constant 1 : index
    %7 = index.floordivs %5, %c1
    return %0, %2, %6, %7 : index, index, index, index
  }
}
