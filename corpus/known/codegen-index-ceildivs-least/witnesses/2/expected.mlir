func.func @ceildiv(%arg0: index, %arg1: index) -> index {
  %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
  %1 = builtin.unrealized_conversion_cast %arg1 : index to i64
  %2 = llvm.mlir.constant(0 : i64) : i64
  %3 = llvm.sdiv %0, %1 : i64
  %4 = llvm.mul %3, %1 : i64
  %5 = llvm.icmp "ne" %4, %0 : i64
  %6 = llvm.xor %0, %1 : i64
  %7 = llvm.icmp "sge" %6, %2 : i64
  %8 = llvm.and %5, %7 : i1
  %9 = llvm.zext %8 : i1 to i64
  %10 = llvm.add %3, %9 : i64
  %11 = builtin.unrealized_conversion_cast %10 : i64 to index
  return %11 : index
}
func.func @main() -> i64 {
  %n = arith.constant 9223372036854775807 : index
  %m = arith.constant -1 : index
  %0 = call @ceildiv(%n, %m) : (index, index) -> index
  %1 = arith.index_cast %0 : index to i64
  return %1 : i64
}
