#include "runners/process/Tracing.h"
#include "ir/Printing.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {

/// Writes a function's number to standard error, once. The C library's `write`
/// is safe amid Fortran's own output, and no Fortran procedure has its name.
static constexpr char tracer[] = R"(
  fir.global internal @firfuzz_seen : !fir.array<{0}xi8> {{
    %none = fir.zero_bits !fir.array<{0}xi8>
    fir.has_value %none : !fir.array<{0}xi8>
  }
  func.func private @write(i32, !fir.ref<i128>, i64) -> i64
  func.func private @firfuzz_trace(%number: i64, %line: i128) {{
    %all = fir.address_of(@firfuzz_seen) : !fir.ref<!fir.array<{0}xi8>>
    %seen = fir.coordinate_of %all, %number
        : (!fir.ref<!fir.array<{0}xi8>>, i64) -> !fir.ref<i8>
    %text = fir.alloca i128
    %old = fir.load %seen : !fir.ref<i8>
    %yes = arith.constant 1 : i8
    %isNew = arith.cmpi ne, %old, %yes : i8
    cf.cond_br %isNew, ^write, ^end
  ^write:
    fir.store %yes to %seen : !fir.ref<i8>
    fir.store %line to %text : !fir.ref<i128>
    %errors = arith.constant 2 : i32
    %size = arith.constant 16 : i64
    %written = fir.call @write(%errors, %text, %size)
        : (i32, !fir.ref<i128>, i64) -> i64
    cf.br ^end
  ^end:
    return
  })";

/// Sixteen characters that read the same in either order of bytes.
static std::string lineOf(size_t number) {
  std::string half = llvm::formatv("\1{0,0+7}", number);
  return half + std::string(half.rbegin(), half.rend());
}

llvm::StringSet<> functionsThatRun(ModuleOp module, FortranBuilder &builder) {
  auto functions = llvm::to_vector(module.getOps<func::FuncOp>());
  if (functions.empty() || module.lookupSymbol("write") ||
      failed(parseSourceString(llvm::formatv(tracer, functions.size()).str(),
                               module.getBody(), module.getContext())))
    return {};
  auto trace = module.lookupSymbol<func::FuncOp>("firfuzz_trace");
  for (auto [number, function] : llvm::enumerate(functions)) {
    if (function.isExternal())
      continue;
    auto ops = ImplicitLocOpBuilder::atBlockBegin(function.getLoc(),
                                                  &function.front());
    APInt line(128, llvm::toHex(lineOf(number)), 16);
    Value arguments[] = {
        arith::ConstantIntOp::create(ops, int64_t(number), 64),
        arith::ConstantIntOp::create(ops, ops.getIntegerType(128), line)};
    fir::CallOp::create(ops, trace, arguments);
  }

  llvm::StringSet<> names;
  Build build = builder.resume(printed(module));
  if (build.run && !build.failure())
    for (auto [number, function] : llvm::enumerate(functions))
      if (StringRef(build.run->errors).contains(lineOf(number)))
        names.insert(function.getSymName());
  return names;
}

} // namespace firfuzz
