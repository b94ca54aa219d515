#include "semantics/interpreter/Lowering.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz::semantics {

bool isLowered(Operation *symbol) {
  return isa<LLVM::LLVMFuncOp, LLVM::GlobalOp>(symbol);
}

FunctionType signatureOf(Operation *symbol) {
  MLIRContext *context = symbol->getContext();
  if (auto function = dyn_cast<func::FuncOp>(symbol))
    return function.getFunctionType();
  if (auto function = dyn_cast<LLVM::LLVMFuncOp>(symbol))
    return FunctionType::get(context, function.getArgumentTypes(),
                             function.getResultTypes());
  auto lowered = dyn_cast<LLVM::GlobalOp>(symbol);
  return FunctionType::get(context, {},
                           lowered ? lowered.getType()
                                   : cast<fir::GlobalOp>(symbol).getType());
}

bool hasInitialValue(Operation *symbol) {
  if (auto global = dyn_cast_or_null<LLVM::GlobalOp>(symbol))
    return global.getValueOrNull() || global.getInitializerBlock();
  auto global = dyn_cast_or_null<fir::GlobalOp>(symbol);
  return global && global.isInitialized();
}

static bool pointsTo(Type pointer, Type descriptor) {
  return isa<LLVM::LLVMPointerType>(pointer) &&
         isa<fir::BaseBoxType>(descriptor);
}

static bool correspond(Layouts &layouts, Type a, Type b) {
  if (a == b || pointsTo(a, b) || pointsTo(b, a))
    return true;
  // What older runtimes return in place of nothing.
  if (isa<NoneType>(a) || isa<NoneType>(b)) {
    const Layout &other = layouts.of(isa<NoneType>(a) ? b : a);
    return !other.dynamic && other.size == 0;
  }
  const Layout &left = layouts.of(a), &right = layouts.of(b);
  if (left.isScalar() || right.isScalar())
    return left.kind == right.kind && left.width == right.width &&
           left.format == right.format;
  if (left.kind == Layout::Descriptor && right.kind == Layout::Descriptor)
    return true;
  return !left.dynamic && !right.dynamic && left.size == right.size &&
         !isa<MemRefType>(a) && !isa<MemRefType>(b);
}

bool correspond(Layouts &layouts, FunctionType a, FunctionType b) {
  auto both = [&](Type x, Type y) { return correspond(layouts, x, y); };
  return llvm::equal(a.getInputs(), b.getInputs(), both) &&
         llvm::equal(a.getResults(), b.getResults(), both);
}

/// A pointer to a copy of the descriptor, which the callee may only read.
static Scalar spill(Execution &e, ArrayRef<Byte> descriptor, Type type) {
  if (descriptor.empty())
    return word(0);
  Scalar pointer = e.memory.allocate(BlockKind::Constant, e.layouts.of(type),
                                     descriptor.size());
  llvm::copy(descriptor, e.memory.at(pointer.block).bytes.begin());
  return pointer;
}

static Datum passAs(Execution &e, const Datum &datum, Type from, Type to) {
  Machine &m = e.machine;
  if (pointsTo(to, from))
    return spill(e, datum.bytes(), from);
  if (pointsTo(from, to)) {
    if (m.decide(datum.scalar().poison))
      return m.poisonOf(to);
    return m.decide(e.scenario.isAssociated(datum.scalar()))
               ? m.load(datum.scalar(), to)
               : word(0);
  }
  const Layout &source = e.layouts.of(from), &target = e.layouts.of(to);
  if (from == to || source.isScalar() ||
      (datum.kind() == Datum::Kind::Bytes && target.kind != Layout::Lanes) ||
      source.kind == Layout::Descriptor)
    return datum;
  return e.cells.decode(e.cells.bytesOf(datum, source), target);
}

Data passAs(Execution &e, ArrayRef<Datum> data, TypeRange from, TypeRange to) {
  Data passed;
  for (auto [datum, source, target] : llvm::zip(data, from, to))
    passed.push_back(passAs(e, datum, source, target));
  return passed;
}

Data enterAs(Execution &e, Operation *symbol, TypeRange inputs,
             TypeRange results, ArrayRef<Datum> arguments) {
  FunctionType own = signatureOf(symbol);
  if (!correspond(e.layouts, own, own.clone(inputs, results)))
    e.machine.undefined("call that disagrees with its callee's signature");
  return passAs(e,
                e.enter(symbol, passAs(e, arguments, inputs, own.getInputs())),
                own.getResults(), results);
}

} // namespace firfuzz::semantics
