#include "semantics/ops/hlfir/Entities.h"

using namespace mlir;

namespace firfuzz::semantics {

/// A reference has its sizes from its type, or from the op that defines it.
static Descriptor describeReference(Machine &m, Value entity,
                                    fir::FortranVariableOpInterface variable) {
  Type element = hlfir::getFortranElementType(entity.getType());
  Descriptor box;
  if (auto string = dyn_cast<fir::BoxCharType>(entity.getType())) {
    ArrayRef<Scalar> lanes = m.lanes(entity);
    box = {lanes[0], lanes[1] * word(string.getKind())};
  } else {
    box = viewOf(m, entity, Shape(m, variable ? variable.getShape() : Value()),
                 sizeOfElement(m, element,
                               variable ? variable.getExplicitTypeParams()
                                        : ValueRange()));
  }
  box.attribute = attributeFor(Holding::Other);
  box.setType(m, element);
  return box;
}

Descriptor descriptorOf(Machine &m, Value entity) {
  Type type = entity.getType();
  if (auto expression = dyn_cast<hlfir::ExprType>(type))
    return Descriptor::decode(m.execution.cells, m.get(entity).bytes(),
                              expression.getRank());
  if (hlfir::isBoxAddressType(type))
    return Descriptor::load(m, m.scalar(entity));
  auto variable = entity.getDefiningOp<fir::FortranVariableOpInterface>();
  if (!isa<fir::BaseBoxType>(type))
    return describeReference(m, entity, variable);
  // The bounds of a declared variable hold even if it is empty.
  return variable && !cast<fir::BaseBoxType>(type).isAssumedRank()
             ? viewOf(m, entity, Shape(m, variable.getShape()), {})
             : Descriptor::of(m, entity);
}

Array arrayOf(Machine &m, Value entity) {
  Execution &e = m.execution;
  Type type = entity.getType();
  if (fir::isa_trivial(type))
    return Array::holding(e, type, m.get(entity));
  if (fir::isa_volatile_type(type))
    m.unsupported("a volatile array, string or record");
  Descriptor box = descriptorOf(m, entity);
  if (!isa<hlfir::ExprType>(type) && holdingOf(e, box) != Holding::Other)
    m.undefinedIf(!e.scenario.isAssociated(box.address),
                  "access through a null pointer");
  Type element = hlfir::getFortranElementType(type);
  return {e, std::move(box),
          hlfir::isPolymorphicType(type) || isa<NoneType>(element) ? nullptr
                                                                   : element};
}

std::optional<Array> optionalArrayOf(Machine &m, Value entity) {
  if (!entity || (isa<fir::BaseBoxType>(entity.getType()) &&
                  m.get(entity).bytes().empty()))
    return std::nullopt;
  return arrayOf(m, entity);
}

static Datum expressionOf(Machine &m, Descriptor temporary,
                          Ownership ownership) {
  temporary.attribute = attributeFor(Holding(ownership));
  for (Descriptor::Dimension &dimension : temporary.dimensions)
    dimension.lowerBound = word(1);
  return Datum(temporary.encode(m.execution.cells, /*hasAddendum=*/true));
}

Datum entityOf(Machine &m, Type type, Descriptor object) {
  if (isa<hlfir::ExprType>(type))
    return expressionOf(m, std::move(object), Ownership::Nothing);
  if (fir::isa_trivial(type))
    return m.load(object.address, type);
  if (auto string = dyn_cast<fir::BoxCharType>(type))
    return m.makeLanes(
        {object.address, Scalar::from(sdiv(object.elementSize.bits,
                                           word(string.getKind()).bits),
                                      object.elementSize)});
  auto box = dyn_cast<fir::BaseBoxType>(type);
  if (!box)
    return object.address;
  if (Type element = fir::getFortranElementType(box);
      !fir::isPolymorphicType(box)) {
    object.setType(m, element);
    if (!fir::characterWithDynamicLen(element))
      object.elementSize = word(m.sizeOf(element));
  }
  return boxOf(m, box, std::move(object));
}

Ownership ownershipOf(Machine &m, Value expression) {
  return Ownership(m.get(expression).bytes()[Descriptor::attributeAt]);
}

void setExpression(Machine &m, Value result, Descriptor temporary,
                   Ownership ownership) {
  auto type = cast<hlfir::ExprType>(result.getType());
  if (type.getRank() != temporary.dimensions.size())
    m.undefined("descriptor of another rank");
  // Passes take the type at its word.
  for (auto [stated, dimension] :
       llvm::zip(type.getShape(), temporary.dimensions))
    if (stated >= 0)
      m.undefinedIf(dimension.extent.bits != stated,
                    "arrays whose shapes do not conform");
  if (auto string = dyn_cast<fir::CharacterType>(type.getEleTy());
      string && string.hasConstantLen())
    m.undefinedIf(temporary.elementSize.bits != m.sizeOf(string),
                  "string of another length than its type");
  // HLFIR leaves it open whether strings pile up on the stack.
  if (fir::isa_char(type.getEleTy()) && !type.isArray() && !m.runsOutput())
    m.execution.memory.stackGrowth = UINT_MAX;
  m.set(result, expressionOf(m, std::move(temporary), ownership));
}

void setValue(Machine &m, Value result, const Array &array) {
  if (isa<hlfir::ExprType>(result.getType()))
    return setExpression(m, result, array.box, Ownership::All);
  m.set(result, convert(m, array.load(0), array.type, result.getType()));
  array.free();
}

void setOnStack(Machine &m, Value result, const Array &scalar) {
  Memory &memory = m.execution.memory;
  memory.at(scalar.box.address.block).kind = BlockKind::Stack;
  --memory.heapBalance;
  setExpression(m, result, scalar.box, Ownership::Components);
}

Value runElement(Machine &m, Region &region, ArrayRef<int64_t> extents,
                 uint64_t index) {
  Data subscripts;
  for (int64_t extent : extents) {
    subscripts.push_back(word(index % extent + 1));
    index /= extent;
  }
  m.run(region, subscripts);
  return region.front().back().getOperand(0);
}

} // namespace firfuzz::semantics
