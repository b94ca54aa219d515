// Calls: their arguments, how they reach the callee, and their attributes.

#include "generators/abi/Body.h"

using namespace mlir;

namespace firfuzz::abigen {

void Body::callStatement() {
  // The newest procedure is called first, so that each has a caller.
  Procedure &callee =
      unit.procedures.back().called
          ? unit.procedures[choices.below(unit.procedures.size())]
          : unit.procedures.back();
  callee.called = true;
  call(callee, choices.oneIn(3) ? constant(i64, choices.below(4)) : control());
}

void Body::call(const Procedure &callee, Value control) {
  const Signature &signature = *callee.signature;
  const Procedure *other = &callee;
  for (const Procedure &procedure : unit.procedures)
    if (procedure.signature == &signature && &procedure != &callee)
      other = &procedure;

  SmallVector<Value> operands = arguments(signature, control);
  auto emit = [&] { return invoke(callee, *other, operands); };
  if (!signature.result)
    emit();
  else if (signature.result == i64)
    note(emit());
  else
    receive(
        {signature.result, control, callee.external || other->external, emit});
}

SmallVector<Value> Body::arguments(const Signature &signature, Value control) {
  SmallVector<Value> operands, taken;
  // Only TARGET arguments may overlap.
  auto unshared = [&](Type type) {
    auto found = findVariable([&](const Variable &variable) {
      return variable.type == type && !variable.shared &&
             !fir::isa_volatile_type(variable.address.getType()) &&
             !llvm::is_contained(taken, variable.address);
    });
    Variable variable = found ? *found : local(type);
    taken.push_back(variable.address);
    return variable;
  };

  for (auto [kind, type] : signature.parameters) {
    switch (kind) {
    case Parameter::Control:
      operands.push_back(control);
      break;
    case Parameter::ByValue:
      operands.push_back(isAggregate(type) ? literal(type) : scalar(type));
      break;
    case Parameter::Target:
      if (choices.flip()) {
        operands.push_back(global(fir::unwrapRefType(type)).address);
        break;
      }
      [[fallthrough]];
    case Parameter::ByReference:
      operands.push_back(access(unshared(fir::unwrapRefType(type))));
      break;
    case Parameter::AssumedShape: {
      auto descriptor = cast<fir::BaseBoxType>(type);
      operands.push_back(boxOf(unshared(types.target(descriptor)), descriptor));
      break;
    }
    case Parameter::Object:
      operands.push_back(
          boxOf(unshared(types.dynamicType()), cast<fir::BaseBoxType>(type)));
      break;
    }
  }
  return operands;
}

/// Calls `callee` or, where the call is not direct, maybe `other`, which has
/// the same signature. Gives the first result.
Value Body::invoke(const Procedure &callee, const Procedure &other,
                   SmallVector<Value> operands) {
  const Signature &signature = *callee.signature;
  TypeRange results = signature.type.getResults();
  using Flags = fir::FortranProcedureFlagsEnum;
  Flags flags = signature.bindC ? Flags::bind_c : Flags::none;
  if (swarm.use({AttributeProcedure, !swarm.enabled(CallRecursive)}))
    flags = flags | Flags::non_recursive;
  auto flagsAttribute =
      flags == Flags::none
          ? nullptr
          : builder.getAttr<fir::FortranProcedureFlagsEnumAttr>(flags);
  ArrayAttr argumentAttributes = signature.argumentAttributes;

  // The func dialect has no BIND(C), and cannot name a gpu.func.
  bool inFuncDialect =
      !signature.bindC && isa<ModuleOp>(unit.builder.getBlock()->getParentOp());
  Feature kind = swarm.choose({CallDirect,
                               {CallFunc, inFuncDialect},
                               {CallFuncConstant, inFuncDialect},
                               CallDispatch,
                               CallDirect,
                               CallBoxProc,
                               CallTable,
                               CallGlobalPointer,
                               CallComponentPointer,
                               CallStoredPointer,
                               CallIndirect});
  Operation *call;
  if (kind == CallFunc) {
    call = make<func::CallOp>(results, callee.name, operands,
                              argumentAttributes, signature.resultAttributes);
  } else if (kind == CallDispatch) {
    std::optional<unsigned> passed = signature.find(Parameter::Object);
    // Without a passed object, the binding is NOPASS.
    Value object = passed ? operands[*passed]
                          : boxOf(local(types.dynamicType()),
                                  fir::ClassType::get(types.base()));
    call = make<fir::DispatchOp>(
        results, unit.bind(callee, other), object, operands,
        passed ? builder.getI32IntegerAttr(*passed) : nullptr,
        argumentAttributes, signature.resultAttributes, flagsAttribute);
  } else {
    if (kind != CallDirect)
      operands.insert(operands.begin(), procedurePointer(kind, callee, other));
    call = make<fir::CallOp>(
        results, kind == CallDirect ? callee.name : nullptr, operands,
        argumentAttributes, signature.resultAttributes, flagsAttribute,
        fir::FortranInlineEnumAttr(), /*accessGroups=*/ArrayAttr(),
        swarm.use(AttributeFastMath, 1) ? arith::FastMathFlags::contract
                                        : arith::FastMathFlags::none);
  }
  if (results.size() > 1)
    note(call->getResult(1));
  return results.empty() ? Value() : call->getResult(0);
}

Value Body::procedurePointer(Feature kind, const Procedure &callee,
                             const Procedure &other) {
  FunctionType type = callee.signature->type;
  if (kind == CallFuncConstant)
    return make<func::ConstantOp>(type, callee.name);
  if (kind == CallTable)
    return tableEntry(callee, other);

  bool boxed = kind == CallBoxProc ||
               swarm.use({GlobalBoxProc, kind == CallGlobalPointer});
  Type held = boxed ? Type(builder.getType<fir::BoxProcType>(type)) : type;
  auto wrap = [&](Emitter &emitter, Value address) -> Value {
    if (!boxed)
      return address;
    return emitter.make<fir::EmboxProcOp>(held, address, /*host=*/Value());
  };

  // Lowering passes procedures around without their types. Code generation
  // counts on that where it changes the type, as for a BIND(C) struct.
  bool untyped = choices.oneIn(3) || callee.signature->bindC;
  auto pointerTo = [&](Emitter &emitter, const Procedure &procedure) {
    Value address = emitter.addressOf(procedure);
    if (untyped)
      address = emitter.convert(builder.getFunctionType({}, {}), address);
    return emitter.convert(type, address);
  };

  Value pointer = pointerTo(*this, callee);
  if (&other != &callee)
    pointer = either(pointer, pointerTo(*this, other));
  pointer = wrap(*this, pointer);

  if (kind == CallStoredPointer)
    pointer = throughMemory(pointer);
  if (kind == CallComponentPointer) {
    Variable holder{types.container(held)};
    allocate(holder);
    store(pointer, field(holder, 1).address);
    pointer = load(field(holder, 1).address);
  }
  if (kind == CallGlobalPointer) {
    auto [variable, block] = unit.addGlobal(held, /*constant=*/false);
    Emitter initializer(unit, block);
    Value initial = choices.flip() ? pointerTo(initializer, callee)
                                   : initializer.make<fir::ZeroOp>(type);
    initializer.make<fir::HasValueOp>(wrap(initializer, initial));
    // A function is judged with any value in it, so it is set first.
    Value address = addressOf(variable);
    store(pointer, address);
    pointer = load(address);
  }
  return boxed ? make<fir::BoxAddrOp>(type, pointer) : pointer;
}

/// What a type-bound call is when the pass sees it: a call through an integer
/// from a constant table of C_FUNPTRs.
Value Body::tableEntry(const Procedure &callee, const Procedure &other) {
  fir::RecordType slot = types.cFunptr();
  Type tableType = fir::SequenceType::get({2}, slot);
  auto [table, block] = unit.addGlobal(tableType, /*constant=*/true);
  Emitter initializer(unit, block);
  Value contents = initializer.make<fir::UndefOp>(tableType);
  for (int position : {0, 1}) {
    Value address = initializer.convert(
        i64, initializer.addressOf(position ? other : callee));
    contents = initializer.make<fir::InsertValueOp>(
        tableType, contents, address,
        builder.getArrayAttr({builder.getIndexAttr(position),
                              builder.getStringAttr("__address"),
                              TypeAttr::get(slot)}));
  }
  initializer.make<fir::HasValueOp>(contents);

  Variable binding = element({tableType, addressOf(table)});
  return convert(callee.signature->type, load(field(binding, 0).address));
}

} // namespace firfuzz::abigen
