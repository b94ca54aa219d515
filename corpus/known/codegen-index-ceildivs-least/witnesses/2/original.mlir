module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %c1 = arith.constant 1 : index
    %c-8655251383355846822 = arith.constant -8655251383355846822 : index
    %c8 = arith.constant 8 : index
    %0 = index.ceildivu %arg1, %c8
    %1 = index.xor %arg0, %0
    %2 = index.ceildivu %arg1, %c-8655251383355846822
    %3 = index.xor %2, %c1
    %4 = index.casts %0 : index to i64
    %5 = index.casts %4 : i64 to index
    return %1, %3, %idx-9223372036854775808, %5 : index, index, index, index
  }
  func.func @f1(%arg0: index) -> (index, index, index, index) {
    %c-3 = arith.constant -3 : index
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-1 = arith.constant -1 : index
    %0 = index.ceildivs %arg0, %c-1
    %1 = index.castu %0 : index to i8
    %2 = index.castu %1 : i8 to index
    %3 = index.divs %2, %c-9223372036854775808
    %4 = index.casts %1 : i8 to index
    %5 = index.divs %4, %c1
    %6 = index.divs %0, %c-1
    %7 = index.ceildivs %6, %c-3
    %8 = index.divs %3, %c-3
    %9 = index.ceildivs %8, %2
    %10 = index.ceildivs %9, %c1
    return %3, %5, %7, %10 : index, index, index, index
  }
}
