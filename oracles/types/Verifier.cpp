// The ways to break a valid program. Each goes against a trait that the op
// declares, or a rule of all IR, so the verifier must object.

#include "ir/Symbols.h"
#include "oracles/types/Laws.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::OpTrait;

namespace firfuzz {

namespace {

constexpr Law traits{"an op's traits are verified", "mlir/IR/OpDefinition.h"};
constexpr Law structure{"verify checks the invariants of all IR",
                        "mlir/IR/Verifier.h"};

template <template <typename> class... Traits>
bool hasAny(Operation *op) {
  return (op->hasTrait<Traits>() || ...);
}

/// A value of any type, defined just before `op`.
Value valueBefore(Operation *op, Type type) {
  OpBuilder builder(op);
  return UnrealizedConversionCastOp::create(builder, op->getLoc(), type,
                                            ValueRange())
      .getResult(0);
}

/// How many more of each an op is to have.
struct Surplus {
  int operands = 0, results = 0, regions = 0, successors = 0;
};

/// These numbers are fixed when an op is created, so it is replaced.
template <Surplus surplus>
void rebuild(Operation *op) {
  auto [operands, results, regions, successors] = surplus;
  SmallVector<Value> values(op->getOperands());
  values.resize(values.size() + operands,
                valueBefore(op, IndexType::get(op->getContext())));
  SmallVector<Type> types(op->getResultTypes());
  types.resize(types.size() + results, IndexType::get(op->getContext()));
  SmallVector<Block *> targets(op->getSuccessors());
  targets.resize(targets.size() + successors, &op->getParentRegion()->back());
  Operation *broken = Operation::create(
      op->getLoc(), op->getName(), types, values, op->getRawDictionaryAttrs(),
      op->getPropertiesStorage(), targets, op->getNumRegions() + regions);
  for (auto [region, original] :
       llvm::zip(broken->getRegions(), op->getRegions()))
    region.takeBody(original);
  OpBuilder(op).insert(broken);
  for (OpResult result : op->getResults())
    result.replaceAllUsesWith(result.getResultNumber() < types.size()
                                  ? broken->getResult(result.getResultNumber())
                                  : valueBefore(broken, result.getType()));
  op->erase();
}

bool hasFixedOperands(Operation *op) {
  return hasAny<OneOperand, NOperands<2>::Impl, NOperands<3>::Impl>(op);
}
bool hasFixedResults(Operation *op) {
  return hasAny<OneResult, NResults<2>::Impl, NResults<3>::Impl>(op);
}
bool hasFixedRegions(Operation *op) {
  return hasAny<OneRegion, NRegions<2>::Impl>(op);
}
bool hasFixedSuccessors(Operation *op) {
  return hasAny<OneSuccessor, NSuccessors<2>::Impl>(op);
}
bool hasSegments(Operation *op) { return hasAny<AttrSizedOperandSegments>(op); }

void addToSegments(Operation *op, int first, int last) {
  SmallVector<int32_t> sizes(
      op->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes").asArrayRef());
  sizes.front() += first;
  sizes.back() += last;
  op->setAttr("operandSegmentSizes",
              DenseI32ArrayAttr::get(op->getContext(), sizes));
}

void retypeLastOperand(Operation *op, function_ref<Type(Type)> retype) {
  OpOperand &last = op->getOpOperands().back();
  last.set(valueBefore(op, retype(last.get().getType())));
}

Type ofAnotherShape(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return VectorType::get(vector ? vector.getNumElements() + 1 : 3,
                         getElementTypeOrSelf(type));
}

bool isNumeric(Operation *op) {
  return op->getNumOperands() > 0 && op->getNumResults() > 0 &&
         getElementTypeOrSelf(op->getOperands().back()).isIntOrIndexOrFloat();
}

/// The verifier leaves dominance in unreachable blocks and graphs alone.
bool canUseItself(Operation *op) {
  DominanceInfo dominance;
  for (Operation *inner = op;
       !isa<ModuleOp>(inner->getParentOp()) || inner == op;
       inner = inner->getParentOp())
    if (!dominance.hasSSADominance(inner->getBlock()) ||
        !dominance.isReachableFromEntry(inner->getBlock()))
      return false;
  return op->getNumOperands() > 0 && op->getNextNode();
}

Operation *isolatingAncestor(Operation *op) {
  Operation *ancestor = op->getParentWithTrait<IsIsolatedFromAbove>();
  return ancestor->getParentOp() ? ancestor : nullptr;
}

struct Break {
  StringRef name;
  bool (*appliesTo)(Operation *);
  void (*apply)(Operation *);
  const Law &law = traits;
};

constexpr Break breaks[] = {
    {"an extra operand",
     [](Operation *op) {
       return hasFixedOperands(op) || hasAny<ZeroOperands>(op);
     },
     rebuild<Surplus{.operands = 1}>},
    {"a missing operand", hasFixedOperands, rebuild<Surplus{.operands = -1}>},
    {"no operands",
     hasAny<AtLeastNOperands<1>::Impl, AtLeastNOperands<2>::Impl>,
     [](Operation *op) { op->setOperands({}); }},
    {"an extra result",
     [](Operation *op) {
       return hasFixedResults(op) || hasAny<ZeroResults>(op);
     },
     rebuild<Surplus{.results = 1}>},
    {"a missing result", hasFixedResults, rebuild<Surplus{.results = -1}>},
    {"an extra region",
     [](Operation *op) {
       return hasFixedRegions(op) || hasAny<ZeroRegions>(op);
     },
     rebuild<Surplus{.regions = 1}>},
    {"a missing region", hasFixedRegions, rebuild<Surplus{.regions = -1}>},
    {"an extra successor",
     [](Operation *op) {
       return (hasFixedSuccessors(op) || hasAny<ZeroSuccessors>(op)) &&
              !op->getNextNode() && !op->getParentRegion()->hasOneBlock();
     },
     rebuild<Surplus{.successors = 1}>},
    {"a missing successor", hasFixedSuccessors,
     rebuild<Surplus{.successors = -1}>},
    {"an operand of another type",
     [](Operation *op) {
       return isNumeric(op) &&
              (hasAny<SameOperandsAndResultType>(op) ||
               (hasAny<SameTypeOperands>(op) && op->getNumOperands() > 1));
     },
     [](Operation *op) {
       retypeLastOperand(op, [](Type type) -> Type {
         Builder b(type.getContext());
         Type lane = getElementTypeOrSelf(type);
         Type other = isa<FloatType>(lane)
                          ? Type(lane.isF32() ? b.getF64Type() : b.getF32Type())
                          : b.getIntegerType(lane.isInteger(32) ? 64 : 32);
         return isa<ShapedType>(type) ? cast<ShapedType>(type).clone(other)
                                      : other;
       });
     }},
    {"an operand of another shape",
     [](Operation *op) {
       return isNumeric(op) && hasAny<SameOperandsAndResultShape>(op);
     },
     [](Operation *op) { retypeLastOperand(op, ofAnotherShape); }},
    {"lanes that do not line up",
     [](Operation *op) { return isNumeric(op) && hasAny<Elementwise>(op); },
     [](Operation *op) { retypeLastOperand(op, ofAnotherShape); }},
    {"segments longer than its operands", hasSegments,
     [](Operation *op) { addToSegments(op, 0, 1); }},
    {"a segment of negative size", hasSegments,
     [](Operation *op) {
       int shift = op->getNumOperands() + 1;
       addToSegments(op, shift, -shift);
     }},
    {"an op after it", hasAny<IsTerminator>,
     [](Operation *op) { OpBuilder(op).clone(*op); }},
    {"a block that it no longer ends",
     [](Operation *op) {
       return hasAny<IsTerminator>(op) &&
              !hasAny<NoTerminator>(op->getParentOp());
     },
     [](Operation *op) {
       valueBefore(op, IndexType::get(op->getContext()));
       op->erase();
     },
     structure},
    {"an operand defined after it", canUseItself,
     [](Operation *op) {
       op->setOperand(
           0, valueBefore(op->getNextNode(), op->getOperand(0).getType()));
     },
     structure},
    {"an operand from outside an isolated region",
     [](Operation *op) {
       return op->getNumOperands() > 0 && isolatingAncestor(op);
     },
     [](Operation *op) {
       op->setOperand(
           0, valueBefore(isolatingAncestor(op), op->getOperand(0).getType()));
     }},
};

} // namespace

/// Whether the break is rejected in a copy of just the symbol that holds `op`,
/// which spares copying the module.
static bool
isRejectedInSymbol(ModuleOp module, Operation *op, const Break &way,
                   function_ref<LogicalResult(Operation *)> verifier) {
  Operation *symbol = module.getBody()->findAncestorOpInBlock(*op);
  if (symbol == op)
    return false;
  IRMapping copies;
  OwningOpRef<Operation *> broken = OpBuilder(symbol).clone(*symbol, copies);
  way.apply(copies.lookup(op));
  FirstError error(module.getContext());
  bool rejected = false;
  guarded([&] { rejected = failed(verifier(*broken)); });
  return rejected && !error.message.empty();
}

static void tryBreak(ModuleOp module, Operation *op, const Break &way,
                     Judgement &judgement,
                     function_ref<LogicalResult(Operation *)> verifier) {
  IRMapping copies;
  OwningOpRef<Operation *> broken = module->clone(copies);
  way.apply(copies.lookup(op));

  FirstError error(module.getContext());
  bool accepted = false;
  auto crash = guarded([&] { accepted = succeeded(verifier(*broken)); });
  if (!crash && !accepted && !error.message.empty())
    return;
  std::string text;
  llvm::raw_string_ostream stream(text);
  broken->print(stream, OpPrintingFlags().printGenericOpForm());
  std::string what = (op->getName().getStringRef() + " with " + way.name).str();
  // One verifier that trusts another op's shape crashes on many kinds of break.
  if (crash)
    if (auto frame = llvm::find_if(
            crash->frames,
            [](StringRef name) { return name.contains("::verify"); });
        frame != crash->frames.end())
      crash->cause = "a crash in " + *frame;
  std::string cause = crash ? "the verifier ends with: " + crash->cause
                            : (accepted ? "the verifier accepts "
                                        : "the verifier does not explain ") +
                                  what;
  breach(judgement, way.law, nameAround(op), cause,
         "on " + what + ":\n" + StringRef(text).rtrim(),
         (StringRef(text).rtrim() + "\n").str());
}

unsigned checkVerifier(ModuleOp module, Judgement &judgement,
                       function_ref<LogicalResult(Operation *)> verifier) {
  // Each kind of op is broken in the smallest symbol that has it.
  std::multimap<size_t, SmallVector<Operation *>> symbols;
  for (Operation &symbol : *module.getBody()) {
    SmallVector<Operation *> ops;
    symbol.walk([&](Operation *op) { ops.push_back(op); });
    symbols.emplace(ops.size(), ops);
  }

  DenseSet<std::pair<OperationName, const Break *>> tried;
  for (const auto &[size, ops] : symbols)
    for (Operation *op : ops)
      for (const Break &way : breaks)
        if (!tried.contains({op->getName(), &way}) && way.appliesTo(op)) {
          tried.insert({op->getName(), &way});
          if (!isRejectedInSymbol(module, op, way, verifier))
            tryBreak(module, op, way, judgement, verifier);
        }
  return tried.size();
}

} // namespace firfuzz
