// Rules for the ops with several results that no other table has.

#include "generators/fold/Control.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

/// A function that makes no calls, and whose first result has `type`.
func::FuncOp makeCallee(Builder &b, Type type) {
  Style style = b.style;
  style.rules = {&integerRules().front()};
  return Builder(b.program, b.choices, style).buildFunction(3, type);
}

Value emptyMask(Builder &b, StringRef, Type type) {
  Values passed = b.values(b.typesAround(type));
  Value mask = b.value(like(type, b.getI1Type()));
  auto op = b.make<vector::MaskOp>(
      ValueRange(passed).getTypes(), mask, /*maskableOp=*/nullptr,
      [&](OpBuilder &, Operation *) { b.make<vector::YieldOp>(passed); });
  return b.oneOf(op.getResults(), type);
}

Value distinctObjects(Builder &b, StringRef name, Type type) {
  auto slot = MemRefType::get({}, type);
  Values slots = {b.argument(slot)};
  for (unsigned count = b.choices.between(1, 2); count; --count)
    slots.insert(b.choices.flip() ? slots.begin() : slots.end(),
                 b.make<memref::AllocaOp>(slot));
  Values distinct =
      b.apply(name, ValueRange(slots).getTypes(), slots)->getResults();
  for (Value each : distinct)
    b.make<memref::StoreOp>(b.value(type), each);
  return b.make<memref::LoadOp>(b.choices.pick(distinct));
}

Value indirectCall(Builder &b, StringRef, Type type) {
  func::FuncOp callee = makeCallee(b, type);
  Values operands = b.values(callee.getArgumentTypes());
  Value address = b.make<func::ConstantOp>(callee.getFunctionType(),
                                           SymbolRefAttr::get(callee));
  return b.make<func::CallIndirectOp>(address, operands).getResult(0);
}

Value directCall(Builder &b, StringRef, Type type) {
  func::FuncOp callee = makeCallee(b, type);
  return b.make<fir::CallOp>(callee, b.values(callee.getArgumentTypes()))
      .getResult(0);
}

Value unboxedCall(Builder &b, StringRef name, Type type) {
  func::FuncOp callee = makeCallee(b, type);
  FunctionType signature = callee.getFunctionType();
  Values operands = b.values(signature.getInputs());
  Value address = b.make<fir::AddrOfOp>(signature, SymbolRefAttr::get(callee));
  Value boxed = b.make<fir::EmboxProcOp>(
      fir::BoxProcType::get(b.getContext(), signature), address, Value());
  Type host = fir::ReferenceType::get(b.getTupleType(b.getI32Type()));
  operands.insert(operands.begin(),
                  b.apply(name, {signature, host}, boxed)->getResult(0));
  return b.make<fir::CallOp>(signature.getResults(), operands).getResult(0);
}

/// Each callee is a method of one type.
Value dispatch(Builder &b, StringRef, Type type) {
  func::FuncOp callee = makeCallee(b, type);
  auto record = fir::RecordType::get(b.getContext(), "_QTmethods");
  record.finalize({}, {{"i", b.getI32Type()}});
  {
    OpBuilder::InsertionGuard guard(b);
    ModuleOp module = *b.program.module;
    auto info = module.lookupSymbol<fir::TypeInfoOp>(record.getName());
    if (!info) {
      b.setInsertionPointToEnd(module.getBody());
      info = b.make<fir::TypeInfoOp>(record, fir::RecordType());
      b.createBlock(&info.getDispatchTable());
      b.make<fir::FirEndOp>();
    }
    b.setInsertionPointToStart(&info.getDispatchTable().front());
    b.make<fir::DTEntryOp>(callee.getSymNameAttr(), SymbolRefAttr::get(callee));
  }
  Values operands = b.values(callee.getArgumentTypes());
  Value object = b.make<fir::EmboxOp>(fir::ClassType::get(record),
                                      b.make<fir::AllocaOp>(record));
  operands.insert(operands.begin(), object);
  return b
      .apply("fir.dispatch", callee.getResultTypes(), operands,
             NamedAttribute("method", callee.getSymNameAttr()))
      ->getResult(0);
}

Value modifiedArray(Builder &b, StringRef, Type type) {
  auto array = fir::SequenceType::get({2}, type);
  Value at = b.small(b.getIndexType(), 1), value = b.value(type);
  auto op =
      b.make<fir::ArrayModifyOp>(fir::ReferenceType::get(type), array,
                                 b.make<fir::ZeroOp>(array), at, ValueRange());
  b.make<fir::StoreOp>(value, op.getResult(0));
  return b.make<fir::ExtractValueOp>(
      type, op.getResult(1),
      b.getArrayAttr(b.getIndexAttr(b.choices.below(2))));
}

} // namespace

Rules severalResultRules() {
  static constexpr Rule rules[] = {
      {"vector.mask", Number | Vector, emptyMask},
      {"memref.distinct_objects", Number | Scalar, distinctObjects},
      {"func.call_indirect", Any, indirectCall}};
  return rules;
}

Rules severalFirResultRules() {
  static constexpr Rule rules[] = {
      {"fir.call", Number | Scalar, directCall},
      {"fir.unboxproc", Number | Scalar, unboxedCall},
      {"fir.dispatch", Number | Scalar, dispatch},
      {"fir.array_modify", Number | Scalar, modifiedArray}};
  return rules;
}

} // namespace firfuzz::foldgen
