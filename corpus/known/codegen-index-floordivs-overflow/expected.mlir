module {
  func.func @f(%arg0: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %n = arith.constant -9223372036854775807 : index
    %1 = builtin.unrealized_conversion_cast %n : index to i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.sdiv %1, %0 : i64
    %5 = llvm.mul %4, %0 : i64
    %6 = llvm.icmp "ne" %5, %1 : i64
    %7 = llvm.xor %1, %0 : i64
    %8 = llvm.icmp "slt" %7, %2 : i64
    %9 = llvm.and %6, %8 : i1
    %10 = llvm.sub %4, %3 : i64
    %11 = llvm.select %9, %10, %4 : i1, i64
    %12 = builtin.unrealized_conversion_cast %11 : i64 to index
    return %12 : index
  }
}
