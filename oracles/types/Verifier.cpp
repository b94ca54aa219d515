// The ways to break a valid program. Each goes against a trait that the op
// declares, or a rule of all IR, so the verifier must object.

#include "mlir/IR/Verifier.h"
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
  /// Whether it is about where an op stands, whatever op that is. It is then
  /// tried in each kind of parent.
  bool isOfPlace = false;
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
     structure, /*isOfPlace=*/true},
    {"an operand from outside an isolated region",
     [](Operation *op) {
       return op->getNumOperands() > 0 && isolatingAncestor(op);
     },
     [](Operation *op) {
       op->setOperand(
           0, valueBefore(isolatingAncestor(op), op->getOperand(0).getType()));
     },
     traits, /*isOfPlace=*/true},
};

} // namespace

/// The least that a verifier must see to object to the break. The verifier of
/// an op with regions may look at the ops in them.
static Operation *partToCopy(Operation *op, const Break &way) {
  if (way.isOfPlace)
    return isolatingAncestor(op);
  Operation *parent = op->getParentOp();
  if (!isa<FunctionOpInterface, ModuleOp>(parent))
    op = parent;
  while (hasAny<IsTerminator>(op))
    op = op->getParentOp();
  return op;
}

/// Whether the break is rejected in a copy of a part, which stands beside the
/// original for a moment. That spares copying the module.
static bool
isRejectedInPart(Operation *op, const Break &way,
                 function_ref<LogicalResult(Operation *)> verifier) {
  Operation *part = partToCopy(op, way);
  if (!part || !part->getBlock())
    return false;
  Operation *before = part->getPrevNode();
  IRMapping copies;
  Operation *copy = OpBuilder(part).clone(*part, copies);
  FirstError error(op->getContext());
  bool wasValid = succeeded(verify(copy)), rejected = false;
  way.apply(copies.lookup(op));

  // A break may replace the copy, and add ops around it.
  SmallVector<Operation *> added;
  for (Operation *each = part->getPrevNode(); each != before;
       each = each->getPrevNode())
    added.push_back(each);
  guarded([&] {
    rejected = llvm::any_of(
        added, [&](Operation *each) { return failed(verifier(each)); });
  });
  llvm::for_each(added, std::mem_fn(&Operation::dropAllReferences));
  llvm::for_each(added, std::mem_fn(&Operation::erase));
  return wasValid && rejected && !error.message.empty();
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
  DenseSet<std::pair<OperationName, const Break *>> tried;
  SmallVector<std::pair<Operation *, const Break *>> chosen;
  module.getBody()->walk([&](Operation *op) {
    for (const Break &way : breaks)
      if (std::pair key((way.isOfPlace ? op->getParentOp() : op)->getName(),
                        &way);
          !tried.contains(key) && way.appliesTo(op)) {
        tried.insert(key);
        chosen.emplace_back(op, &way);
      }
  });
  // Guards cost little inside another.
  if (std::optional<Failure> crash = guarded([&] {
        for (auto [op, way] : chosen)
          if (!isRejectedInPart(op, *way, verifier))
            tryBreak(module, op, *way, judgement, verifier);
      }))
    judgement.abandon("an op cannot be broken: " + crash->cause);
  return tried.size();
}

} // namespace firfuzz
