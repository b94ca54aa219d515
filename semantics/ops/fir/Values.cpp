// The ops of FIR that compute a value from values.

#include "semantics/ops/FastMath.h"
#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Events.h"
#include "semantics/terms/Float.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static bool isUnsigned(Type type) {
  return type.isUnsignedInteger() || type.isInteger(1);
}

/// As the `llvm.fptosi.sat` that it is lowered to.
static Term toInteger(Machine &m, const Float &real, const Layout &to) {
  bool isSigned = !to.type.isUnsignedInteger();
  m.restsOn(!real.fitsInteger(to.width, isSigned),
            "fir.convert of a float that does not fit saturates");
  return saturate(real, to.width, isSigned);
}

static Scalar convertScalar(Machine &m, const Scalar &value, const Layout &from,
                            const Layout &to) {
  const Term &bits = value.bits;
  if (from.format && to.format)
    return Scalar::from(Float(*from.format, bits).convert(*to.format).bits,
                        value);
  if (from.format)
    return Scalar::from(toInteger(m, {*from.format, bits}, to), value);
  if (to.format)
    return Scalar::from(
        Float::fromInteger(*to.format, bits, !from.type.isUnsignedInteger())
            .bits,
        value);
  if (isa<fir::LogicalType>(from.type) || isa<fir::LogicalType>(to.type))
    return Scalar::from((bits != 0).zext(to.width), value);
  // An address keeps its block.
  unsigned addressWidth = m.execution.layouts.pointerWidth;
  if (from.isNarrowPointer() && to.width == addressWidth)
    return narrowPointer(value, addressWidth);
  if (to.isNarrowPointer() && from.width >= addressWidth)
    return widenPointer(narrowPointer(value, addressWidth));
  if (from.width == to.width)
    return value;
  return Scalar::from(isUnsigned(from.type) || from.kind == Layout::Pointer ||
                              to.kind == Layout::Pointer
                          ? bits.zext(to.width)
                          : bits.sext(to.width),
                      value);
}

Datum semantics::convert(Machine &m, const Datum &value, Type source,
                         Type target) {
  if (source == target)
    return value;
  const Layout &from = m.execution.layouts.of(source);
  const Layout &to = m.execution.layouts.of(target);
  if (from.isScalar() && to.isScalar())
    return convertScalar(m, value.scalar(), from, to);
  if (from.kind == to.kind && from.kind == Layout::Lanes &&
      from.count == to.count && !isa<MemRefType>(source)) {
    SmallVector<Scalar> lanes(value.lanes());
    if (from.element != to.element)
      for (Scalar &lane : lanes)
        lane = convertScalar(m, lane, *from.element, *to.element);
    return m.makeLanes(lanes);
  }
  if (from.kind == to.kind &&
      (from.kind == Layout::Descriptor ||
       (from.kind == Layout::Record && from.size == to.size)))
    return value;
  // A descriptor is passed by its address, so these two are the same natively.
  if (fir::isBoxAddress(source) && to.kind == Layout::Descriptor)
    return m.load(value.scalar(), fir::unwrapRefType(source));
  m.unsupported("this pair of types");
}

/// The part of an aggregate that the `coor` of an insert or an extract names.
static Part partAt(Machine &m, const Layout &whole, ArrayAttr coordinates) {
  SmallVector<Scalar> path;
  for (ArrayRef<Attribute> rest = coordinates.getValue(); !rest.empty();) {
    Attribute step = rest.consume_front();
    if (auto number = dyn_cast<IntegerAttr>(step)) {
      path.push_back(word(number.getValue().getSExtValue()));
      continue;
    }
    auto name = dyn_cast<StringAttr>(step);
    auto type =
        rest.empty() ? nullptr : dyn_cast<TypeAttr>(rest.consume_front());
    if (!name || !type || !isa<fir::RecordType>(type.getValue()))
      m.unsupported("this path");
    path.push_back(
        word(cast<fir::RecordType>(type.getValue()).getFieldIndex(name)));
  }
  Part part = partOf(m, whole, path);
  if (whole.dynamic ||
      !identical(ule(part.offset.bits, whole.size) &&
                     ule(part.offset.bits + part.layout->size, whole.size),
                 Term::boolean(true)))
    m.unsupported("a part that the type does not have");
  return part;
}

/// The layout of `value`, which stands for `part`.
static const Layout &layoutAs(Machine &m, Value value, const Layout &part) {
  const Layout &layout = m.execution.layouts.of(value.getType());
  if (layout.dynamic || layout.size > part.size)
    m.unsupported("a part of another type");
  return layout;
}

static void extractValue(Machine &m, fir::ExtractValueOp op) {
  Cells &cells = m.execution.cells;
  const Layout &whole = m.execution.layouts.of(op.getAdt().getType());
  Part part = partAt(m, whole, op.getCoor());
  const Layout &layout = layoutAs(m, op, *part.layout);
  m.set(op, cells.decode(cells.bytesOf(m.get(op.getAdt()), whole)
                             .slice(part.offset.bits.zextValue(), layout.size),
                         layout));
}

Bytes semantics::changeable(Machine &m, Operation *user, Value aggregate) {
  Cells &cells = m.execution.cells;
  const Layout &layout = m.execution.layouts.of(aggregate.getType());
  ArrayRef<Byte> bytes = cells.bytesOf(m.get(aggregate), layout);
  if (isa_and_nonnull<fir::InsertValueOp, fir::InsertOnRangeOp,
                      LLVM::InsertValueOp>(aggregate.getDefiningOp()) &&
      aggregate.hasOneUse() && aggregate.getParentBlock() == user->getBlock())
    return {const_cast<Byte *>(bytes.data()), bytes.size()};
  return cells.copy(bytes);
}

static void insertValue(Machine &m, fir::InsertValueOp op) {
  Cells &cells = m.execution.cells;
  const Layout &whole = m.execution.layouts.of(op.getAdt().getType());
  Part part = partAt(m, whole, op.getCoor());
  const Layout &layout = layoutAs(m, op.getVal(), *part.layout);
  Bytes bytes = changeable(m, op, op.getAdt());
  cells.encode(m.get(op.getVal()), layout,
               bytes.slice(part.offset.bits.zextValue(), layout.size));
  m.set(op, whole.kind == Layout::Lanes ? cells.decode(bytes, whole)
                                        : Datum(bytes));
}

static void insertOnRange(Machine &m, fir::InsertOnRangeOp op) {
  const Layout &whole = m.execution.layouts.of(op.getType());
  const Layout &layout = layoutAs(m, op.getVal(), *whole.element);
  SmallVector<Scalar> ends[2];
  for (auto [i, subscript] : llvm::enumerate(op.getCoor().getValues<int64_t>()))
    ends[i % 2].push_back(word(subscript));
  uint64_t first = partOf(m, whole, ends[0]).offset.bits.zextValue();
  uint64_t last = partOf(m, whole, ends[1]).offset.bits.zextValue();
  Bytes bytes = changeable(m, op, op.getSeq());
  for (uint64_t at = first; at <= last && at < bytes.size();
       at += whole.element->size)
    m.execution.cells.encode(m.get(op.getVal()), layout,
                             bytes.slice(at, layout.size));
  m.set(op, Datum(bytes));
}

static void stringLiteral(Machine &m, fir::StringLitOp op) {
  const Layout &layout = m.execution.layouts.of(op.getType());
  SmallVector<uint64_t, 64> characters;
  if (auto text = dyn_cast<StringAttr>(op.getValue()))
    llvm::append_range(characters, text.getValue().bytes());
  else if (auto dense = dyn_cast<DenseIntElementsAttr>(op.getValue()))
    for (const APInt &character : dense)
      characters.push_back(character.getZExtValue());
  else
    for (auto character :
         cast<ArrayAttr>(op.getValue()).getAsValueRange<IntegerAttr>())
      characters.push_back(character.getZExtValue());
  if (layout.dynamic || characters.size() != layout.count)
    m.unsupported("a string of another length");
  Bytes bytes = m.execution.cells.makeBytes(layout.size);
  for (auto [i, character] : llvm::enumerate(characters))
    m.execution.cells.encode({Term::constant(layout.width, character)},
                             &bytes[i * layout.element->size]);
  m.set(op, Datum(bytes));
}

/// Sets the result of an op on `a + bi` and `c + di`, given as four floats.
static void runComplex(Machine &m, Operation *op, bool isExact,
                       FloatFormula formula) {
  SmallVector<Scalar, 4> parts(m.lanes(op->getOperand(0)));
  llvm::append_range(parts, m.lanes(op->getOperand(1)));
  m.setLanes(op->getResult(0),
             runOnFloats(m, op, formatOf(m, op->getOperand(0).getType()), parts,
                         isExact, formula));
}

static void addComplexArithmetic(OpTable &table) {
  using Parts = SmallVector<Term, 2>;
  addLanewise<fir::NegcOp>(table, [](Lane &x) { return -x.real(0); });
  addLanewise<fir::AddcOp>(table,
                           [](Lane &x) { return x.real(0) + x.real(1); });
  addLanewise<fir::SubcOp>(table,
                           [](Lane &x) { return x.real(0) - x.real(1); });
  table.add<fir::MulcOp>([](Machine &m, fir::MulcOp op) {
    runComplex(m, op, /*isExact=*/false, [](ArrayRef<Float> x) -> Parts {
      const Float &a = x[0], &b = x[1], &c = x[2], &d = x[3];
      return {(a * c - b * d).bits, (a * d + b * c).bits};
    });
  });
  table.add<fir::DivcOp>([](Machine &m, fir::DivcOp op) {
    runComplex(m, op, /*isExact=*/false, [](ArrayRef<Float> x) -> Parts {
      const Float &a = x[0], &b = x[1], &c = x[2], &d = x[3];
      Float norm = c * c + d * d;
      return {((a * c + b * d) / norm).bits, ((b * c - a * d) / norm).bits};
    });
  });
  table.add<fir::CmpcOp>([](Machine &m, fir::CmpcOp op) {
    bool wantsEqual = op.getPredicate() == arith::CmpFPredicate::OEQ;
    if (!wantsEqual && op.getPredicate() != arith::CmpFPredicate::UNE)
      m.unsupported("an ordering");
    runComplex(m, op, /*isExact=*/true, [&](ArrayRef<Float> x) -> Parts {
      return {(x[0] == x[2] && x[1] == x[3]) == Term::boolean(wantsEqual)};
    });
  });
}

template <typename Op>
static void passOn(Machine &m, Op op) {
  m.set(op->getResult(0), m.get(op->getOperand(0)));
}

/// The new array shares its bytes with the memory that the address is in, so it
/// shows what is stored there later.
static void modifyArray(Machine &m, fir::ArrayModifyOp op) {
  auto type = cast<fir::SequenceType>(op.getSequence().getType());
  if (fir::hasDynamicSize(type) || op->hasAttr("Fortran.offsets") ||
      op.getIndices().size() != type.getDimension())
    m.unsupported("this form");
  Scalar address = m.allocate(Machine::Storage::Stack, type, word(1).bits);
  m.store(address, type, m.get(op.getSequence()));
  m.set(op.getResult(1), Datum(m.execution.memory.load(address.block).bytes));
  int64_t stride = m.sizeOf(type.getEleTy());
  for (auto [index, extent] : llvm::zip(op.getIndices(), type.getShape())) {
    Term at = m.defined(m.scalar(index)).sext(64);
    m.undefinedIf(uge(at, extent), "access out of bounds");
    address.bits += at * std::exchange(stride, stride * extent);
  }
  m.set(op.getResult(0), address);
}

void addFirValueOps(OpTable &table) {
  table.add<fir::ArrayModifyOp>(modifyArray);
  table.add<fir::DeclareOp>([](Machine &m, fir::DeclareOp op) {
    if (cast<fir::FortranVariableOpInterface>(*op).isTarget())
      m.execution.memory.noteTarget(m.scalar(op.getMemref()));
    passOn(m, op);
  });
  table.add<fir::VolatileCastOp>(passOn);
  table.add<fir::NoReassocOp>([](Machine &m, fir::NoReassocOp op) {
    m.set(op, withoutRegrouping(m, m.get(op.getVal())));
  });
  table.add<fir::UseStmtOp>([](Machine &, fir::UseStmtOp) {});
  table.add<fir::DummyScopeOp>(
      [](Machine &m, fir::DummyScopeOp op) { m.set(op, word(0)); });
  table.add<fir::ConvertOp>([](Machine &m, fir::ConvertOp op) {
    m.set(op, convert(m, m.get(op.getValue()), op.getValue().getType(),
                      op.getType()));
    if (isa<fir::PointerType>(op.getType()))
      m.execution.memory.noteTarget(m.scalar(op));
  });
  table.add<fir::UndefOp>(
      [](Machine &m, fir::UndefOp op) { m.set(op, m.poisonOf(op.getType())); });
  table.add<fir::ZeroOp>([](Machine &m, fir::ZeroOp op) {
    const Layout &layout = m.execution.layouts.of(op.getType());
    if (layout.isScalar())
      return m.set(op, Scalar{Term::zero(layout.width)});
    // Outside an initializer a descriptor is its address, so this is absent.
    if (layout.kind == Layout::Descriptor &&
        !isa<fir::GlobalOp>(op->getParentOp()))
      return m.set(op, word(0));
    if (layout.dynamic)
      m.unsupported("a value of unknown size");
    Cells &cells = m.execution.cells;
    m.set(op, cells.decode(cells.makeBytes(layout.size, 0), layout));
  });
  table.add<fir::ExtractValueOp>(extractValue);
  table.add<fir::InsertValueOp>(insertValue);
  table.add<fir::InsertOnRangeOp>(insertOnRange);
  table.add<fir::StringLitOp>(stringLiteral);
  addComplexArithmetic(table);
}

} // namespace firfuzz
