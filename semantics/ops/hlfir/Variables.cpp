// The ops of HLFIR that declare variables, take parts of them, assign to them
// and pass copies of them.

#include "semantics/ops/hlfir/Entities.h"
#include "semantics/runtime/Assignment.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static void declare(Machine &m, hlfir::DeclareOp op) {
  auto variable = cast<fir::FortranVariableOpInterface>(*op);
  Value given = op.getMemref();
  Datum original = m.get(given), declared = original;
  Type type = op.getBase().getType();
  auto box = dyn_cast<fir::BaseBoxType>(type);
  bool isGivenBox = isa<fir::BaseBoxType>(given.getType());
  if (variable.isTarget())
    m.execution.memory.noteTarget(original.scalar());
  m.set(op.getOriginalBase(), original);

  if (isa<fir::BoxCharType>(type)) {
    Scalar length = lengthOf(m, op.getTypeparams());
    m.undefinedIf(length.bits.isNegative() && !length.poison,
                  "string of negative length");
    declared = m.makeLanes({original.lanes().front(), length});
  } else if (box && variable.isOptional() &&
             !(isGivenBox ? !original.bytes().empty()
                          : hasAddress(m.execution, {original.scalar()}))) {
    declared = word(0);
  } else if (box && !op.getSkipRebox() &&
             (type != given.getType() || box.isAssumedRank() ||
              fir::getBoxRank(box))) {
    Descriptor object = descriptorOf(m, op.getOriginalBase());
    if (Type element = fir::getFortranElementType(box);
        isGivenBox && fir::isa_char(element) && !op.getTypeparams().empty())
      m.undefinedIf(object.elementSize.bits !=
                        sizeOfElement(m, element, op.getTypeparams()).bits,
                    "strings of another length than is declared");
    if (box.isAssumedRank())
      for (Descriptor::Dimension &dimension : object.dimensions)
        dimension.lowerBound = word(1);
    declared = entityOf(m, type, std::move(object));
    // Flang keeps one descriptor where one will do.
    if (type == given.getType() && !variable.isOptional())
      m.set(op.getOriginalBase(), declared);
  }
  m.set(op.getBase(), declared);
}

static void applySubscripts(Machine &m, Descriptor &box,
                            hlfir::DesignateOp op) {
  ValueRange operands = op.getIndices();
  auto next = [&] {
    Scalar value = wordOf(m, operands.front());
    operands = operands.drop_front();
    return value;
  };
  if (op.getIsTriplet().size() != box.dimensions.size())
    m.unsupported("another number of subscripts than the rank");
  for (auto [isTriplet, dimension] :
       llvm::zip(op.getIsTriplet(), std::exchange(box.dimensions, {}))) {
    Scalar first = next();
    box.address = m.advance(box.address,
                            (first - dimension.lowerBound) * dimension.stride);
    if (!isTriplet)
      continue;
    Scalar last = next(), step = next();
    box.dimensions.push_back({word(1), extentOfTriplet(m, first, last, step),
                              dimension.stride * step});
  }
}

/// Narrows `box` to a component of each of its elements.
static void selectComponent(Machine &m, Descriptor &box,
                            hlfir::DesignateOp op) {
  auto record = cast<fir::RecordType>(
      hlfir::getFortranElementType(op.getMemref().getType()));
  auto [offset, layout] = m.execution.layouts.of(record)
                              .fields[record.getFieldIndex(*op.getComponent())];
  Type element = fir::unwrapSequenceType(layout->type);
  Descriptor part{m.advance(box.address, word(offset)),
                  word(m.sizeOf(element))};
  if (auto array = dyn_cast<fir::SequenceType>(layout->type)) {
    Shape shape(m, op.getComponentShape());
    for (auto [i, extent] : llvm::enumerate(array.getShape()))
      part.addDimension(shape.origin(i), word(extent));
  }
  if (!op.getIndices().empty())
    applySubscripts(m, part, op);
  if (!box.dimensions.empty())
    part.dimensions = box.dimensions;
  part.setType(m, element);
  box = std::move(part);
}

static void designate(Machine &m, hlfir::DesignateOp op) {
  Descriptor box = descriptorOf(m, op.getMemref());
  if (op.getComponent())
    selectComponent(m, box, op);
  else if (!op.getIndices().empty())
    applySubscripts(m, box, op);
  Type element = hlfir::getFortranElementType(op.getType());
  if (!op.getSubstring().empty()) {
    Scalar kind = word(cast<fir::CharacterType>(element).getFKind());
    box.address = m.advance(box.address,
                            (wordOf(m, op.getSubstring()[0]) - word(1)) * kind);
    box.elementSize = lengthOf(m, op.getTypeparams()) * kind;
  }
  if (op.getComplexPart().value_or(false))
    box.address = m.advance(box.address, word(m.sizeOf(element)));
  if (isa<fir::BoxCharType>(op.getType()))
    return m.set(op,
                 m.makeLanes({box.address, lengthOf(m, op.getTypeparams())}));
  Shape shape(m, op.getShape());
  // Later passes take the extents from the shape.
  for (auto [extent, dimension] : llvm::zip(shape.extents, box.dimensions))
    m.undefinedIf(extent.bits != dimension.extent.bits &&
                      !dimension.extent.poison,
                  "part with other extents than its shape");
  for (auto [i, dimension] : llvm::enumerate(box.dimensions))
    dimension.lowerBound = shape.origin(i);
  m.set(op, entityOf(m, op.getType(), std::move(box)));
}

static void parentComponent(Machine &m, hlfir::ParentComponentOp op) {
  Descriptor box = descriptorOf(m, op.getMemref());
  for (Descriptor::Dimension &dimension : box.dimensions)
    dimension.lowerBound = word(1);
  m.set(op, entityOf(m, op.getType(), std::move(box)));
}

static void assignVariable(Machine &m, hlfir::AssignOp op) {
  Value lhs = op.getLhs(), rhs = op.getRhs();
  Type type = fir::dyn_cast_ptrEleTy(lhs.getType());
  Type valueType = fir::unwrapRefType(rhs.getType());
  if (type && fir::isa_trivial(type) && fir::isa_trivial(valueType))
    return store(m, lhs, type,
                 convert(m,
                         valueType == rhs.getType() ? m.get(rhs)
                                                    : load(m, rhs, valueType),
                         valueType, type));

  // A plain value takes the type of the variable, or at least one of Fortran's.
  type = hlfir::getFortranElementType(lhs.getType());
  if (isa<NoneType>(type))
    type = valueType.isInteger(1) ? fir::LogicalType::get(op.getContext(), 4)
                                  : valueType;
  Array value = fir::isa_trivial(rhs.getType())
                    ? Array::holding(m.execution, type,
                                     convert(m, m.get(rhs), valueType, type))
                    : arrayOf(m, rhs);
  Assignment how{.isTemporary = op.getTemporaryLhs(),
                 .takesLength = !op.getKeepLhsLengthIfRealloc(),
                 .takesType = op.getTemporaryLhs() ||
                              fir::isPolymorphicType(lhs.getType())};
  if (op.getRealloc())
    return assignAllocatable(m.scalar(lhs), value, how);
  Array variable = arrayOf(m, lhs);
  value.requireShape(variable.extents);
  assign(variable, value, how);
}

static void copyVariableIn(Machine &m, hlfir::CopyInOp op) {
  Datum passed = word(0);
  bool isCopied = false;
  if (!op.getVarIsPresent() || m.branchOn(m.scalar(op.getVarIsPresent()))) {
    passed = m.get(op.getVar());
    Descriptor variable = Descriptor::of(m, op.getVar());
    isCopied = !m.branchOn(variable.isContiguous(/*onlyInnermost=*/false));
    if (isCopied) {
      Descriptor copy =
          copyIn(m.scalar(op.getTempBox()), {m.execution, variable});
      auto type = cast<fir::BaseBoxType>(op.getCopiedIn().getType());
      if (!type.isAssumedRank())
        for (Descriptor::Dimension &dimension : copy.dimensions)
          dimension.lowerBound = word(1);
      passed = entityOf(m, type, copy);
    }
  }
  m.set(op.getResults(), {passed, Scalar{Term::boolean(isCopied)}});
}

static void copyVariableOut(Machine &m, hlfir::CopyOutOp op) {
  if (!m.branchOn(m.scalar(op.getWasCopied())))
    return;
  std::optional<Array> variable;
  if (op.getVar())
    variable.emplace(m.execution, Descriptor::of(m, op.getVar()));
  copyOut(m.execution, m.scalar(op.getTemp()), variable);
}

void addHlfirVariableOps(OpTable &table) {
  table.add<hlfir::DeclareOp>(declare);
  table.add<hlfir::DesignateOp>(designate);
  table.add<hlfir::ParentComponentOp>(parentComponent);
  table.add<hlfir::NullOp>(
      [](Machine &m, hlfir::NullOp op) { m.set(op, word(0)); });
  table.add<hlfir::AssignOp>(assignVariable);
  table.add<hlfir::CopyInOp>(copyVariableIn);
  table.add<hlfir::CopyOutOp>(copyVariableOut);
}

} // namespace firfuzz
