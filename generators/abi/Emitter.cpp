#include "generators/abi/Emitter.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace firfuzz::abigen {

Emitter::Emitter(Unit &unit, Block *entry)
    : unit(unit), builder(OpBuilder::atBlockEnd(entry)),
      location(builder.getUnknownLoc()), entry(entry),
      i64(builder.getI64Type()), indexType(builder.getIndexType()) {}

Value Emitter::constant(Type type, int64_t value) {
  Value &known = constants[{type, value}];
  if (known)
    return known;
  if (isa<FloatType>(type))
    return known = hoist<arith::ConstantOp>(
               type, builder.getFloatAttr(type, double(value)));
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  APInt bits = APInt(64, value).sextOrTrunc(width);
  return known =
             hoist<arith::ConstantOp>(type, builder.getIntegerAttr(type, bits));
}

Value Emitter::convert(Type type, Value value) {
  if (value.getType() == type)
    return value;
  return make<fir::ConvertOp>(type, value);
}

Value Emitter::compare(arith::CmpIPredicate predicate, Value value,
                       int64_t bound) {
  return make<arith::CmpIOp>(predicate, value,
                             constant(value.getType(), bound));
}

Value Emitter::isNotNull(Value address) {
  return compare(arith::CmpIPredicate::ne, convert(i64, address), 0);
}

Value Emitter::addressOf(fir::GlobalOp global) {
  return make<fir::AddrOfOp>(fir::ReferenceType::get(global.getType()),
                             global.getSymref());
}

Value Emitter::addressOf(const Procedure &procedure) {
  return make<fir::AddrOfOp>(procedure.signature->type, procedure.name);
}

Value Emitter::throughMemory(Value value) {
  Value slot = hoist<fir::AllocaOp>(value.getType());
  store(value, slot);
  return load(slot);
}

Block *Emitter::addBlock(TypeRange arguments) {
  Block &block = builder.getBlock()->getParent()->emplaceBlock();
  for (Type type : arguments)
    block.addArgument(type, location);
  return &block;
}

bool Emitter::allowsBlocks() const {
  return !isa<fir::IfOp, fir::DoLoopOp, fir::GlobalOp>(
      builder.getBlock()->getParentOp());
}

void Emitter::emitIf(bool structured, Value condition, Action then,
                     Action otherwise) {
  if (structured || !allowsBlocks()) {
    auto branch = make<fir::IfOp>(condition, bool(otherwise));
    builder.setInsertionPointToStart(&branch.getThenRegion().front());
    then();
    if (otherwise) {
      builder.setInsertionPointToStart(&branch.getElseRegion().front());
      otherwise();
    }
    builder.setInsertionPointAfter(branch);
    return;
  }

  Block *first = addBlock();
  Block *second = otherwise ? addBlock() : nullptr;
  Block *join = addBlock();
  make<cf::CondBranchOp>(condition, first, second ? second : join);
  for (auto [block, fill] : {std::pair(first, then), {second, otherwise}}) {
    if (!block)
      continue;
    builder.setInsertionPointToEnd(block);
    fill();
    make<cf::BranchOp>(join);
  }
  builder.setInsertionPointToEnd(join);
}

Emitter::Values Emitter::emitLoop(bool structured, Value trips,
                                  ValueRange carried, LoopBody body) {
  Value zero = index(0), one = index(1);
  if (structured || !allowsBlocks()) {
    Value last = make<arith::SubIOp>(trips, one);
    auto loop = make<fir::DoLoopOp>(zero, last, one, /*unordered=*/false,
                                    /*finalCountValue=*/false, carried);
    builder.setInsertionPointToStart(loop.getBody());
    Values values(loop.getRegionIterArgs());
    body(loop.getInductionVar(), values);
    if (!values.empty())
      make<fir::ResultOp>(values);
    builder.setInsertionPointAfter(loop);
    return loop.getResults();
  }

  Values values(carried);
  values.push_back(zero);
  Block *header = addBlock(ValueRange(values).getTypes());
  Block *inside = addBlock();
  Block *after = addBlock();
  make<cf::BranchOp>(header, values);
  builder.setInsertionPointToEnd(header);
  Value counter = header->getArguments().back();
  Value more = make<arith::CmpIOp>(arith::CmpIPredicate::slt, counter, trips);
  make<cf::CondBranchOp>(more, inside, after);

  builder.setInsertionPointToEnd(inside);
  values = Values(header->getArguments().drop_back());
  body(counter, values);
  values.push_back(make<arith::AddIOp>(counter, one));
  make<cf::BranchOp>(header, values);
  builder.setInsertionPointToEnd(after);
  return Values(header->getArguments().drop_back());
}

Value Emitter::emitJoin(bool structured, Value condition, Value first,
                        Value second) {
  Type type = first.getType();
  if (structured || !allowsBlocks()) {
    auto branch = make<fir::IfOp>(type, condition, /*withElseRegion=*/true);
    builder.setInsertionPointToEnd(&branch.getThenRegion().front());
    make<fir::ResultOp>(first);
    builder.setInsertionPointToEnd(&branch.getElseRegion().front());
    make<fir::ResultOp>(second);
    builder.setInsertionPointAfter(branch);
    return branch.getResult(0);
  }
  Block *join = addBlock(type);
  make<cf::CondBranchOp>(condition, join, first, join, second);
  builder.setInsertionPointToEnd(join);
  return join->getArgument(0);
}

void Emitter::emitExitIf(Value condition, Action leave) {
  Block *exit = addBlock();
  Block *rest = addBlock();
  make<cf::CondBranchOp>(condition, exit, rest);
  builder.setInsertionPointToEnd(exit);
  leave();
  builder.setInsertionPointToEnd(rest);
}

} // namespace firfuzz::abigen
