// WHERE, FORALL, defined assignment and assignment to vector subscripts, as
// Fortran states them: each statement evaluates both of its sides for all
// active indices, and only then assigns.

#include "semantics/ops/hlfir/Entities.h"
#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/DerivedTypes.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// Whether a WHERE's mask controls what a region of the tree yields.
static bool isUnderMask(Region &region) {
  Operation *node = region.getParentOp();
  return isa<hlfir::RegionAssignOp, hlfir::WhereOp, hlfir::ElseWhereOp>(node) &&
         isa<hlfir::WhereOp, hlfir::ElseWhereOp>(node->getParentOp());
}

bool semantics::isMasked(hlfir::ElementalOp op) {
  return isUnderMask(*op->getParentRegion()) &&
         llvm::all_of(op->getUsers(), [&](Operation *user) {
           if (isa<hlfir::DestroyOp, hlfir::ShapeOfOp, hlfir::GetLengthOp>(
                   user))
             return true;
           if (isa<hlfir::YieldOp>(user))
             return user->getBlock() == op->getBlock();
           // It is an operand of another masked elemental, element by element.
           auto apply = dyn_cast<hlfir::ApplyOp>(user);
           auto outer = dyn_cast_or_null<hlfir::ElementalOpInterface>(
               op->getBlock()->findAncestorOpInBlock(*user));
           return apply && outer &&
                  llvm::equal(apply.getIndices(), outer.getIndices()) &&
                  (isa<hlfir::ElementalAddrOp>(*outer) ||
                   isMasked(cast<hlfir::ElementalOp>(*outer)));
         });
}

namespace {

/// One combination of the indices of the FORALLs around a statement.
struct Instance {
  SmallVector<std::pair<Value, Datum>, 2> bindings;
  /// Inside a WHERE: its shape, the elements that are assigned, and those that
  /// are left for an ELSEWHERE.
  std::optional<Position> shape;
  llvm::BitVector active, pending;
};
using Instances = std::vector<Instance>;

/// An assignment whose sides have been evaluated. The value is a copy.
struct Pending {
  Array variable, value;
  /// The descriptor of a whole POINTER or ALLOCATABLE.
  std::optional<Scalar> holder;
};

class Tree {
public:
  explicit Tree(Machine &m) : m(m), e(m.execution) {}
  void run(Operation *node, Instances &instances);

private:
  void runBody(Region &body, Instances instances);
  void bind(const Instance &instance);
  /// Runs a leaf, and returns what it yields.
  Value evaluate(Region &leaf);
  void cleanUp(Region &leaf);
  Scalar scalarOf(Region &leaf);
  /// Visits the active elements of what a leaf has yielded.
  void forEachActive(Value entity, const Instance &instance,
                     function_ref<void(uint64_t, const Array &)> visit);

  void forall(hlfir::ForallOp op, const Instances &instances);
  void where(Region &mask, Region &body, Instances instances);
  void assignPointers(hlfir::RegionAssignOp op, const Instances &instances);
  void prepare(hlfir::RegionAssignOp op, const Instance &instance,
               std::vector<Pending> &pending);
  void requireDistinct(ArrayRef<Pending> pending);
  void perform(hlfir::RegionAssignOp op, const Pending &pending);
  void regionAssign(hlfir::RegionAssignOp op, const Instances &instances);

  Machine &m;
  Execution &e;
};

} // namespace

void Tree::bind(const Instance &instance) {
  for (auto &[value, datum] : instance.bindings)
    m.set(value, datum);
}

Value Tree::evaluate(Region &leaf) {
  m.run(leaf);
  return leaf.front().back().getOperand(0);
}

void Tree::cleanUp(Region &leaf) {
  Region &cleanup = leaf.front().back().getRegions().back();
  if (!cleanup.empty())
    m.run(cleanup);
  for (auto once : llvm::reverse(leaf.front().getOps<hlfir::ExactlyOnceOp>()))
    cleanUp(once.getBody());
}

Scalar Tree::scalarOf(Region &leaf) {
  Value value = evaluate(leaf);
  Scalar scalar = fir::isa_trivial(value.getType())
                      ? wordOf(m, value)
                      : arrayOf(m, value).integer(0);
  cleanUp(leaf);
  return scalar;
}

void Tree::forEachActive(Value entity, const Instance &instance,
                         function_ref<void(uint64_t, const Array &)> visit) {
  Array whole = arrayOf(m, entity);
  whole.requireShape(*instance.shape);
  bool isDeferred = isa<hlfir::ExprType>(entity.getType()) &&
                    ownershipOf(m, entity) == Ownership::Deferred;
  for (unsigned i : instance.active.set_bits()) {
    if (!isDeferred) {
      visit(i, whole.element(i));
      continue;
    }
    Array element =
        arrayOf(m, runElement(m, entity.getDefiningOp()->getRegion(0),
                              whole.extents, i));
    if (fir::isa_trivial(element.type) && element.type != whole.type)
      element = Array::holding(
          e, whole.type, convert(m, element.load(0), element.type, whole.type));
    visit(i, element);
  }
}

void Tree::forall(hlfir::ForallOp op, const Instances &instances) {
  Instances inner;
  Value index = op.getForallIndexValue();
  for (const Instance &instance : instances) {
    bind(instance);
    Scalar first = scalarOf(op.getLbRegion()),
           last = scalarOf(op.getUbRegion());
    Scalar step =
        op.getStepRegion().empty() ? word(1) : scalarOf(op.getStepRegion());
    m.undefinedIf(ssubOverflows(last.bits, first.bits) ||
                      saddOverflows(last.bits - first.bits, step.bits),
                  "trip count that overflows");
    uint64_t trips = e.pickCount(extentOfTriplet(m, first, last, step));
    e.spend(trips);
    for (uint64_t trip = 0; trip < trips; ++trip) {
      Scalar value = first + word(trip) * step;
      value.bits = value.bits.sext(m.widthOf(index.getType()));
      inner.emplace_back(instance).bindings.push_back({index, value});
    }
  }
  runBody(op.getBody(), std::move(inner));
}

/// An instance comes with the elements that the mask chooses among.
void Tree::where(Region &mask, Region &body, Instances instances) {
  for (Instance &instance : instances) {
    if (mask.empty())
      break;
    bind(instance);
    Value yielded = evaluate(mask);
    if (!instance.shape) {
      Array whole = arrayOf(m, yielded);
      instance.shape = whole.extents;
      instance.active.resize(whole.count, true);
    }
    instance.pending = llvm::BitVector(instance.active.size());
    forEachActive(yielded, instance, [&](uint64_t i, const Array &element) {
      instance.pending[i] = !m.branchOn(element.truth(0));
    });
    instance.active.reset(instance.pending);
    cleanUp(mask);
  }
  runBody(body, std::move(instances));
}

void Tree::assignPointers(hlfir::RegionAssignOp op,
                          const Instances &instances) {
  SmallVector<std::pair<Scalar, Datum>, 0> pending;
  Type type;
  for (const Instance &instance : instances) {
    bind(instance);
    Value target = evaluate(op.getRhsRegion());
    Datum value = m.get(target);
    cleanUp(op.getRhsRegion());
    Value pointer = evaluate(op.getLhsRegion());
    type = fir::unwrapRefType(pointer.getType());
    pending.push_back({m.scalar(pointer), value});
    cleanUp(op.getLhsRegion());
  }
  for (auto &[pointer, value] : pending)
    m.store(pointer, type, value);
}

void Tree::prepare(hlfir::RegionAssignOp op, const Instance &instance,
                   std::vector<Pending> &pending) {
  bind(instance);
  Value rhs = evaluate(op.getRhsRegion());
  Value lhs = evaluate(op.getLhsRegion());
  auto subscripts =
      dyn_cast<hlfir::ElementalAddrOp>(op.getLhsRegion().front().back());
  if (!subscripts && !instance.shape) {
    Array value = copyOf(arrayOf(m, rhs));
    if (hlfir::isBoxAddressType(lhs.getType()))
      return pending.push_back({value, value, m.scalar(lhs)});
    return pending.push_back({arrayOf(m, lhs), value});
  }

  Position extents;
  std::optional<Array> whole;
  if (subscripts)
    for (const Scalar &extent : m.lanes(subscripts.getShape()))
      extents.push_back(e.pickCount(extent));
  else
    extents = whole.emplace(arrayOf(m, lhs)).extents;
  Instance all{.shape = extents};
  if (!instance.shape) {
    uint64_t count = 1;
    for (int64_t extent : extents)
      count = llvm::SaturatingMultiply<uint64_t>(count, extent);
    e.spend(count);
    all.active.resize(count, true);
  } else if (extents != *instance.shape) {
    m.undefined("arrays whose shapes do not conform");
  }
  forEachActive(rhs, instance.shape ? instance : all,
                [&](uint64_t i, const Array &value) {
                  Array copy = copyOf(value);
                  pending.push_back(
                      {whole ? whole->element(i)
                             : arrayOf(m, runElement(m, subscripts.getBody(),
                                                     extents, i)),
                       copy});
                });
}

/// No statement may assign to an element twice.
void Tree::requireDistinct(ArrayRef<Pending> pending) {
  DenseSet<std::pair<BlockId, uint64_t>> seen;
  for (const auto &[variable, value, holder] : pending)
    for (uint64_t i = 0; !holder && variable.elementSize && i < variable.count;
         ++i)
      if (semantics::Range range = e.memory.rest(variable.address(i));
          !seen.insert({range.block, range.begin}).second)
        m.undefined("assignment to one element twice");
}

void Tree::perform(hlfir::RegionAssignOp op, const Pending &pending) {
  auto [variable, value, holder] = pending;
  Region &defined = op.getUserDefinedAssignment();
  if (defined.empty()) {
    if (holder)
      variable = {e, Descriptor::load(m, *holder)};
    if (fir::isa_trivial(value.type) && !value.rank() &&
        value.type != variable.type)
      value =
          Array::holding(e, variable.type,
                         convert(m, value.load(0), value.type, variable.type));
    value.requireShape(variable.extents);
    return assign(variable, value, {});
  }
  Type valueType = op.getUserAssignmentRhs().getType();
  Type variableType = op.getUserAssignmentLhs().getType();
  if (hlfir::isBoxAddressType(valueType))
    m.unsupported("a POINTER or an ALLOCATABLE as the value");
  if (holder && hlfir::isBoxAddressType(variableType))
    return (void)m.run(defined, {entityOf(m, valueType, value.box), *holder});
  if (holder)
    variable = {e, Descriptor::load(m, *holder)};
  auto call = [&](const Array &to, const Array &from) {
    m.run(defined, {entityOf(m, valueType, from.box),
                    entityOf(m, variableType, to.box)});
  };
  if (!variable.rank() ||
      isa<fir::SequenceType>(
          hlfir::getFortranElementOrSequenceType(variableType)))
    return call(variable, value);
  value.requireShape(variable.extents);
  for (uint64_t i = 0; i < variable.count; ++i)
    call(variable.element(i), value.element(i));
}

void Tree::regionAssign(hlfir::RegionAssignOp op, const Instances &instances) {
  if (op.isPointerAssignment())
    return assignPointers(op, instances);
  auto cleanUpSides = [&] {
    cleanUp(op.getLhsRegion());
    cleanUp(op.getRhsRegion());
  };
  // A value is finalized after the assignment. In a FORALL that is pure, and
  // has to come before the next instance takes the place of its values.
  bool isInForall = op->getParentOfType<hlfir::ForallOp>();
  std::vector<Pending> pending;
  for (const Instance &instance : instances) {
    prepare(op, instance, pending);
    if (isInForall)
      cleanUpSides();
  }
  if (pending.size() > 1)
    requireDistinct(pending);
  for (const Pending &each : pending) {
    perform(op, each);
    release(each.value);
  }
  if (!isInForall)
    cleanUpSides();
}

static Scalar variableWith(Machine &m, Value index) {
  return Array::holding(m.execution, index.getType(), m.get(index)).box.address;
}

void Tree::run(Operation *node, Instances &instances) {
  e.current = node;
  if (auto op = dyn_cast<hlfir::RegionAssignOp>(node)) {
    regionAssign(op, instances);
  } else if (auto op = dyn_cast<hlfir::ForallOp>(node)) {
    forall(op, instances);
  } else if (auto op = dyn_cast<hlfir::ForallIndexOp>(node)) {
    for (Instance &instance : instances) {
      bind(instance);
      instance.bindings.push_back({op, variableWith(m, op.getIndex())});
    }
  } else if (auto op = dyn_cast<hlfir::ForallMaskOp>(node)) {
    Instances selected;
    for (const Instance &instance : instances) {
      bind(instance);
      if (m.decide(m.defined(scalarOf(op.getMaskRegion())) != 0))
        selected.push_back(instance);
    }
    runBody(op.getBody(), std::move(selected));
  } else if (auto op = dyn_cast<hlfir::WhereOp>(node)) {
    where(op.getMaskRegion(), op.getBody(), instances);
  } else if (auto op = dyn_cast<hlfir::ElseWhereOp>(node)) {
    for (Instance &instance : instances)
      instance.active = instance.pending;
    where(op.getMaskRegion(), op.getBody(), instances);
  }
}

void Tree::runBody(Region &body, Instances instances) {
  for (Operation &node : body.front())
    run(&node, instances);
}

template <typename Op>
static void runTree(Machine &m, Op op) {
  Instances one(1);
  Tree(m).run(op, one);
}

void addHlfirOrderedAssignmentOps(OpTable &table) {
  table.add<hlfir::RegionAssignOp>(runTree);
  table.add<hlfir::ForallOp>(runTree);
  table.add<hlfir::ForallMaskOp>(runTree);
  table.add<hlfir::WhereOp>(runTree);
  table.add<hlfir::ForallIndexOp>([](Machine &m, hlfir::ForallIndexOp op) {
    m.set(op, variableWith(m, op.getIndex()));
  });
  // The leaf that holds it cleans it up.
  table.add<hlfir::ExactlyOnceOp>([](Machine &m, hlfir::ExactlyOnceOp op) {
    m.set(op->getResults(), m.run(op.getBody()));
  });
}

} // namespace firfuzz
