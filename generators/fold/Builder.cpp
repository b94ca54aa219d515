#include "generators/fold/Builder.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::foldgen {

/// Patterns look at most three ops deep, and a region takes one more.
constexpr unsigned maxDepth = 4;
/// With more, random inputs seldom make two of them equal.
constexpr unsigned maxArgumentsOfOneType = 3;

TypeList allElements(MLIRContext *context) {
  mlir::Builder b(context);
  TypeList types;
  for (unsigned width : {8, 32, 1, 16, 64, 3, 128, 33})
    types.push_back(b.getIntegerType(width));
  types.append({b.getIndexType(), b.getF32Type(), b.getF16Type(),
                b.getF64Type(), b.getBF16Type(), b.getF80Type(),
                b.getF128Type(), ComplexType::get(b.getF32Type()),
                ComplexType::get(b.getF64Type())});
  return types;
}

bool contains(unsigned types, Type type) {
  Type element = getElementTypeOrSelf(type);
  unsigned kind = element.isSignlessInteger(1)  ? Bool
                  : element.isSignlessInteger() ? Wide
                  : element.isIndex()           ? Index
                  : isa<FloatType>(element)     ? Real
                  : isa<ComplexType>(element)   ? Complex
                                                : 0;
  return (types & kind) && (types & (isa<VectorType>(type) ? Vector : Scalar));
}

Type like(Type type, Type element) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.clone(element) : element;
}

unsigned widthOf(Type type) {
  type = getElementTypeOrSelf(type);
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

Builder::Builder(Program &program, Choices &choices, const Style &style)
    : OpBuilder(program.module->getContext()), program(program),
      choices(choices), style(style) {}

func::FuncOp Builder::buildFunction(unsigned maxRules, Type first) {
  return buildStatements(maxRules, [&] {
    Values results;
    if (first)
      results.push_back(value(first));
    while (rulesLeft) {
      const Rule &rule = *choices.pick(style.rules);
      if (Value result = applyRule(rule, type(rule.gives)))
        results.push_back(result);
      if (!choices.flip())
        break;
    }
    return results;
  });
}

func::FuncOp Builder::buildStatements(unsigned maxRules,
                                      function_ref<Values()> fill) {
  Block *top = program.module->getBody();
  setInsertionPointToEnd(top);
  function = make<func::FuncOp>("f" + llvm::utostr(top->getOperations().size()),
                                getFunctionType({}, {}));
  setInsertionPointToEnd(function.addEntryBlock());
  rulesLeft = maxRules;

  Values results = fill();
  // Some results of an op stay unused, and some values have a second use.
  for (Value other : visible)
    if (other.getDefiningOp() && !llvm::is_contained(results, other) &&
        (other.use_empty() ? !choices.oneIn(4) : choices.oneIn(12)))
      results.push_back(other);
  make<func::ReturnOp>(results);
  function.setType(getFunctionType(function.front().getArgumentTypes(),
                                   ValueRange(results).getTypes()));
  return function;
}

Type Builder::element(unsigned kinds, function_ref<bool(Type)> test) {
  auto among = [&](TypeList types) {
    llvm::erase_if(types, [&](Type type) {
      return !contains(kinds | Scalar, type) || !test(type);
    });
    return types.empty() ? Type() : choices.pick(types);
  };
  Type usual = among(style.elements);
  return usual ? usual : among(allElements(getContext()));
}

Type Builder::type(unsigned types) {
  bool vector = !(types & Scalar) ||
                ((types & Vector) && !style.shape.empty() && !choices.oneIn(4));
  Type scalar =
      element(vector ? types & Number : types, [](Type) { return true; });
  if (!vector)
    return scalar;
  return VectorType::get(style.shape.empty() ? Shape{2} : style.shape, scalar);
}

TypeList Builder::typesAround(Type wanted) {
  TypeList types = {wanted};
  for (unsigned more = choices.below(3); more; --more) {
    Type other = choices.oneIn(3) ? type(Any) : wanted;
    types.insert(choices.flip() ? types.begin() : types.end(), other);
  }
  return types;
}

Value Builder::oneOf(ValueRange values, Type type) {
  Values fitting;
  llvm::copy_if(llvm::reverse(values), std::back_inserter(fitting),
                [&](Value value) { return value.getType() == type; });
  return fitting.empty() ? Value() : choices.pick(fitting);
}

Value Builder::argument(Type type) {
  unsigned count = llvm::count(entry().getArgumentTypes(), type);
  if (count && (count == maxArgumentsOfOneType || !choices.flip()))
    return oneOf(entry().getArguments(), type);
  return newArgument(type);
}

Value Builder::leaf(Type type) {
  if (Value own = style.leaf ? style.leaf(*this, type) : Value())
    return own;
  if (style.poison && !steering && choices.oneIn(6)) {
    program.features.insert("ub.poison");
    return make<ub::PoisonOp>(type);
  }
  if (choices.below(8) >= 8 - style.constants)
    return constant(type);
  if (!choices.oneIn(3))
    if (Value known = oneOf(visible, type))
      return known;
  return argument(type);
}

Value Builder::applyRule(const Rule &rule, Type type) {
  --rulesLeft;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  Value result = rule.make(*this, rule.name, type);
  if (!result)
    return {};
  program.features.insert(rule.name);
  if (Operation *op = result.getDefiningOp())
    llvm::copy_if(op->getResults(), std::back_inserter(visible),
                  [](Value each) { return contains(Any, each.getType()); });
  else
    llvm::append_range(visible, result.getParentBlock()->getArguments());
  return result;
}

Value Builder::value(Type type) {
  if (!rulesLeft || depth >= maxDepth || choices.below(6) <= depth)
    return leaf(type);
  SmallVector<const Rule *, 16> fitting;
  llvm::copy_if(style.rules, std::back_inserter(fitting),
                [&](const Rule *rule) { return contains(rule->gives, type); });
  Value result =
      fitting.empty() ? Value() : applyRule(*choices.pick(fitting), type);
  return result ? result : leaf(type);
}

Values Builder::values(TypeRange types) {
  return llvm::map_to_vector<4>(types, [&](Type type) { return value(type); });
}

/// The same op again, with one operand changed if that is safe.
Value Builder::twin(Value original) {
  Operation *op = original.getDefiningOp();
  if (!op || op->getNumRegions() || !op->getNumOperands() ||
      !op->hasTrait<OpTrait::Elementwise>())
    return {};
  // Only a select's later operands are as free as the first.
  unsigned changed = isa<arith::SelectOp>(op) ? choices.below(3) : 0;
  Value operand = leaf(op->getOperand(changed).getType());
  Operation *copy = clone(*op);
  copy->setOperand(changed, operand);
  return copy->getResult(cast<OpResult>(original).getResultNumber());
}

Value Builder::partner(Value first) {
  Type type = first.getType();
  Operation *source = first.getDefiningOp();
  Value related;
  switch (choices.below(10)) {
  case 4:
    program.features.insert("operand.repeated");
    return first;
  case 5:
  case 6:
    if (source && (related = oneOf(source->getOperands(), type)))
      program.features.insert("operand.shared");
    break;
  case 7:
    if ((related = twin(first)))
      program.features.insert("operand.twin");
    break;
  case 8:
  case 9:
    return constant(type);
  }
  return related ? related : value(type);
}

Value Builder::condition() {
  if (!lastCondition || choices.oneIn(3))
    lastCondition = control(getI1Type());
  return lastCondition;
}

Value Builder::control(Type type) {
  llvm::SaveAndRestore careful(steering, !choices.oneIn(8));
  return value(type);
}

Values Builder::forwarded(TypeRange types, ValueRange usual) {
  Values operands;
  for (auto [i, type] : llvm::enumerate(types)) {
    Value known;
    switch (choices.below(8)) {
    case 4:
      if (i < usual.size() && usual[i].getType() == type)
        known = usual[i];
      break;
    case 5:
      known = oneOf(usual, type);
      break;
    case 6:
    case 7:
      known = oneOf(operands, type);
      break;
    }
    if (known)
      program.features.insert("operand.forwarded");
    operands.push_back(known ? known : value(type));
  }
  return operands;
}

Value Builder::small(Type type, int64_t mask) {
  if (!choices.flip())
    return integer(type, choices.below(mask + 1));
  Value any = control(type);
  return make<arith::AndIOp>(any, integer(type, mask));
}

Operation *Builder::apply(StringRef name, TypeRange results,
                          ValueRange operands,
                          ArrayRef<NamedAttribute> attributes) {
  Operation *op = create(getUnknownLoc(), getStringAttr(name), operands,
                         results, attributes);
  auto flag = [&](StringRef feature, StringRef attribute, Attribute value) {
    program.features.insert(feature);
    op->setAttr(attribute, value);
  };
  if (style.flags && isa<arith::ArithIntegerOverflowFlagsInterface>(op))
    flag("flag.overflow", "overflowFlags",
         getAttr<arith::IntegerOverflowFlagsAttr>(
             arith::IntegerOverflowFlags(choices.below(4))));
  if (style.flags &&
      isa<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(op) &&
      choices.flip())
    flag("flag.exact", "isExact", getUnitAttr());
  if (style.fastMath && isa<arith::ArithFastMathInterface>(op) &&
      choices.flip())
    flag("flag.fastmath", "fastmath",
         getAttr<arith::FastMathFlagsAttr>(choices.pick(
             {arith::FastMathFlags::contract, arith::FastMathFlags::fast})));
  return op;
}

Block *Builder::addBlock(Region &region, TypeRange arguments) {
  Block &block = region.emplaceBlock();
  for (Type type : arguments)
    block.addArgument(type, getUnknownLoc());
  return &block;
}

void Builder::inside(Block *block, function_ref<void()> fill) {
  InsertionGuard guard(*this);
  llvm::SaveAndRestore outerCondition(lastCondition);
  size_t outer = visible.size();
  block->clear();
  setInsertionPointToEnd(block);
  llvm::append_range(visible, block->getArguments());
  fill();
  visible.truncate(outer);
}

void Builder::yieldFrom(Region &region, StringRef terminator, TypeRange types,
                        ValueRange usual) {
  inside(region.empty() ? addBlock(region) : &region.front(),
         [&] { apply(terminator, {}, forwarded(types, usual)); });
}

} // namespace firfuzz::foldgen
