// Computing values, writing them to variables and making them observable.

#include "generators/abi/Body.h"

using namespace mlir;

namespace firfuzz::abigen {

/// Whether a variable of this type is read and written by parts.
static bool hasParts(Type type) {
  if (auto text = dyn_cast<fir::CharacterType>(type))
    return text.getLen() != 1;
  return isAggregate(type) && !fir::isa_builtin_cptr_type(type);
}

/// An i64 from constants, arguments and the contents of variables.
Value Body::integer() {
  auto operand = [&]() -> Value {
    unsigned kind = choices.below(4);
    if (kind == 3)
      if (auto variable = findVariable([](const Variable &candidate) {
            return isPlain(candidate.type) &&
                   !fir::isa_builtin_cptr_type(candidate.type);
          }))
        if (auto part = leaf(*variable); part && !isAggregate(part->type))
          return toInteger(load(part->address));
    if (kind != 0 && !integers.empty())
      return convert(i64, choices.pick(integers));
    return constant(i64, ++lastConstant);
  };

  Value value = operand();
  if (counter)
    return make<arith::AddIOp>(value, convert(i64, counter));
  switch (choices.below(8)) {
  case 4:
    return make<arith::AddIOp>(value, operand());
  case 5:
    return make<arith::XOrIOp>(value, constant(i64, ++lastConstant));
  case 6:
    return make<arith::SubIOp>(constant(i64, ++lastConstant), value);
  case 7:
    return make<arith::MulIOp>(value, constant(i64, choices.pick({3, 5, -7})));
  default:
    return value;
  }
}

Value Body::scalar(Type type) {
  auto insert = [&](Value whole, Value part, int64_t position) -> Value {
    return make<fir::InsertValueOp>(type, whole, part,
                                    builder.getIndexArrayAttr(position));
  };
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Value value = make<fir::UndefOp>(type);
    value = insert(value, scalar(complex.getElementType()), 0);
    return insert(value, constant(complex.getElementType(), ++lastConstant), 1);
  }
  if (auto text = dyn_cast<fir::CharacterType>(type)) {
    Value code = scalar(builder.getIntegerType(8 * text.getFKind()));
    return insert(make<fir::UndefOp>(type), code, 0);
  }
  if (isa<fir::LogicalType>(type))
    return convert(type, compare(arith::CmpIPredicate::sgt, integer(), 0));
  // Converting to the other real kinds takes a run-time library.
  bool computed = isa<IntegerType, Float32Type, Float64Type>(type);
  if (!computed || (type != i64 && !counter && choices.below(3) == 0))
    return constant(type, ++lastConstant);
  Value value = convert(type, integer());
  if (isa<FloatType>(type) && choices.oneIn(8))
    return make<arith::AddFOp>(value, constant(type, ++lastConstant));
  return value;
}

/// Defined for every value, unlike a conversion from a real.
Value Body::toInteger(Value scalar) {
  auto extract = [&](Type type, int64_t position) -> Value {
    return make<fir::ExtractValueOp>(type, scalar,
                                     builder.getIndexArrayAttr(position));
  };
  Type type = scalar.getType();
  if (auto complex = dyn_cast<ComplexType>(type))
    return toInteger(extract(complex.getElementType(), choices.below(2)));
  if (auto text = dyn_cast<fir::CharacterType>(type))
    scalar = extract(builder.getIntegerType(8 * text.getFKind()), 0);
  if (isa<fir::LogicalType>(type)) {
    Value yes = constant(i64, 1), no = constant(i64, 0);
    return make<arith::SelectOp>(convert(builder.getI1Type(), scalar), yes, no);
  }
  if (auto real = dyn_cast<FloatType>(type)) {
    Type bits = builder.getIntegerType(real.getWidth());
    scalar = make<arith::BitcastOp>(bits, scalar);
    if (real.getWidth() > 64)
      scalar =
          make<arith::ShRUIOp>(scalar, constant(bits, real.getWidth() - 64));
  }
  return convert(i64, scalar);
}

/// What a C_PTR or a C_FUNPTR holds.
Value Body::cAddress(Type type) {
  if (choices.below(4) == 0)
    return constant(i64, 0);
  if (type != types.cFunptr())
    return convert(i64, addressOf(unit.sharedVariable(i64)));
  if (unit.procedures.empty() && !self)
    return constant(i64, 0);
  return convert(i64, addressOf(unit.procedures.empty()
                                    ? *self
                                    : choices.pick(unit.procedures)));
}

/// The coordinates of some integer in a value of `type`, which becomes its
/// type. Null if the draw finds none.
ArrayAttr Body::pathToInteger(Type &type) {
  SmallVector<Attribute> path;
  while (hasParts(type) && isAggregate(type)) {
    if (auto record = dyn_cast<fir::RecordType>(type)) {
      auto [name, fieldType] = choices.pick(record.getTypeList());
      path.append({builder.getStringAttr(name), TypeAttr::get(record)});
      type = fieldType;
      continue;
    }
    auto array = cast<fir::SequenceType>(type);
    for (int64_t extent : array.getShape()) {
      if (extent <= 0)
        return nullptr;
      path.push_back(builder.getIndexAttr(choices.below(extent)));
    }
    type = array.getEleTy();
  }
  return isa<IntegerType>(type) ? builder.getArrayAttr(path) : nullptr;
}

/// A plain aggregate that was never in memory.
Value Body::literal(Type type, bool isConstant) {
  for (Value parameter : aggregates)
    if (parameter.getType() == type)
      return parameter;
  Value value = make<fir::ZeroOp>(type);
  Type part = type;
  if (ArrayAttr path = pathToInteger(part))
    return make<fir::InsertValueOp>(
        type, value, isConstant ? constant(part, ++lastConstant) : scalar(part),
        path);
  return value;
}

/// Writes all of a variable.
void Body::define(const Variable &variable) {
  Type type = variable.type;
  if (isa<fir::BaseBoxType>(type))
    return associate(variable);
  if (fir::isa_builtin_cptr_type(type)) {
    Value address = cAddress(type);
    return store(address, field(variable, 0).address);
  }
  if (!hasParts(type)) {
    Value value = scalar(type);
    return store(value, access(variable));
  }

  bool whole = isAggregate(type) && isPlain(type);
  switch (swarm.choose({DefineElements,
                        {DefineCopy, whole && isa<fir::RecordType>(type)},
                        {DefineValue, whole}})) {
  case DefineCopy: {
    // Default initialisation.
    auto [initial, block] = unit.addGlobal(type, /*constant=*/true);
    Body initializer(unit, block);
    initializer.make<fir::HasValueOp>(
        initializer.literal(type, /*isConstant=*/true));
    Value from = addressOf(initial);
    make<fir::CopyOp>(from, nonVolatile(access(variable)), /*no_overlap=*/true);
    return;
  }
  case DefineValue: {
    Value value = literal(type);
    return store(value, access(variable));
  }
  default:
    forEachPart(variable, [&](const Variable &part) { define(part); });
  }
}

/// Writes some of a variable that is defined.
void Body::update(const Variable &variable) {
  if (std::optional<Variable> part = leaf(variable))
    define(*part);
  else if (variable.sizedBy)
    define(variable);
}

/// Copies a plain variable. The two may be the same.
void Body::assign(const Variable &from, Value to) {
  Value source = access(from);
  if (swarm.use(ObserveValue, 1) || !isAggregate(from.type))
    return store(load(source), to);
  source = nonVolatile(source);
  make<fir::CopyOp>(source, nonVolatile(to), /*no_overlap=*/false);
}

void Body::note(Value integer) {
  integers.push_back(integer);
  unobserved.push_back(integer);
}

/// Makes the contents of a variable observable, for the last time.
void Body::observe(const Variable &variable) {
  Type type = variable.type;
  if (isa<fir::BaseBoxType>(type))
    return inspect(load(variable.address), variable.opaque);
  auto sink = [&] { return addressOf(unit.addVariable(type)); };
  // An address has no number to compute with.
  if (fir::isa_builtin_cptr_type(type)) {
    Value address = load(field(variable, 0).address);
    return store(address, field({type, sink()}, 0).address);
  }
  if (!hasParts(type))
    return note(toInteger(load(variable.address)));

  bool whole = isAggregate(type) && isPlain(type);
  switch (swarm.choose({ObserveElements,
                        {ObserveExternal, whole || variable.sizedBy},
                        {ObserveCopy, whole && isa<fir::RecordType>(type)},
                        {ObserveValue, whole}})) {
  case ObserveExternal:
    make<fir::CallOp>(unit.consumer(variable.address.getType()),
                      variable.address);
    return;
  case ObserveCopy:
    make<fir::CopyOp>(variable.address, sink(), /*no_overlap=*/true);
    return;
  case ObserveValue: {
    Value value = load(variable.address);
    return store(value, sink());
  }
  default:
    forEachPart(variable, [&](const Variable &part) { observe(part); });
  }
}

} // namespace firfuzz::abigen
