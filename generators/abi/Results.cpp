// The callee's side: how a result is stored, declared, aliased and returned.

#include "generators/abi/Body.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using Flags = fir::FortranVariableFlagsEnum;

namespace firfuzz::abigen {

/// A defined result variable, whose storage lasts as long as the scope.
Variable Body::makeResult(Type type, Value control) {
  bool plain = isPlain(type);
  auto isArgument = [&](const Variable &variable) {
    return variable.type == type && plain && !variable.temporary;
  };
  bool isArray = isa<fir::SequenceType>(type);
  Feature storage = swarm.choose(
      {StorageStack,
       {StorageArgument, !result && llvm::any_of(variables, isArgument)},
       {StorageGlobal, plain},
       {StorageComponent, plain},
       {StorageCalloc, plain},
       {StorageHeap, isArray || swarm.profile >= Profile::Valid}});
  if (storage == StorageArgument || storage == StorageGlobal ||
      storage == StorageComponent) {
    Variable borrowed = storage == StorageArgument ? *findVariable(isArgument)
                        : storage == StorageGlobal ? global(type)
                                                   : component(type);
    update(borrowed);
    return borrowed;
  }

  bool shifted = swarm.use({DeclareLowerBounds, isArray});
  Variable variable =
      describe(type, control, shifted ? choices.between(-2, 0) : 1);
  if (storage == StorageCalloc)
    allocateInC(variable);
  else
    allocate(variable, storage == StorageHeap);

  // Flang 22 cannot lower a VOLATILE pointer or allocatable result.
  bool pointer = fir::isPointerType(type);
  Feature attribute =
      swarm.choose({DeclarePlain,
                    {DeclareVolatile, plain || isArray},
                    DeclareAsynchronous,
                    {DeclareHostAssociated, plain},
                    {DeclareContiguous, pointer && fir::getBoxRank(type) > 0},
                    {DeclareTarget, !pointer}});
  Flags flags = pointer                        ? Flags::pointer
                : fir::isAllocatableType(type) ? Flags::allocatable
                                               : Flags::None;
  if (flags != Flags::None)
    store(nullBox(cast<fir::BaseBoxType>(type)), variable.address);
  switch (attribute) {
  case DeclareVolatile:
    variable.address = make<fir::VolatileCastOp>(
        fir::ReferenceType::get(type, /*isVolatile=*/true), variable.address);
    flags = flags | Flags::fortran_volatile;
    break;
  case DeclareAsynchronous:
    flags = flags | Flags::asynchronous;
    break;
  case DeclareHostAssociated:
    flags = flags | Flags::internal_assoc;
    break;
  case DeclareContiguous:
    flags = flags | Flags::contiguous;
    variable.contiguous = true;
    break;
  case DeclareTarget:
    flags = flags | Flags::target;
    break;
  default:
    break;
  }
  declare(variable, flags);
  addAlias(variable, flags);
  define(variable);
  if (attribute == DeclareHostAssociated)
    updateInInternalProcedure(variable);
  return variable;
}

void Body::allocateInC(Variable &variable) {
  Type bytes = fir::ReferenceType::get(builder.getI8Type());
  Value one = constant(i64, 1);
  Value size = constant(i64, sizeBound(variable.type));
  Value block = make<fir::CallOp>(unit.external("calloc", {i64, i64}, bytes),
                                  ValueRange{one, size})
                    .getResult(0);
  Value address = convert(fir::ReferenceType::get(variable.type), block);
  variable.address = address;
  bool byAlias = choices.flip();
  cleanups.push_back([=, this] {
    make<fir::CallOp>(unit.external("free", bytes),
                      byAlias ? convert(bytes, address) : block);
  });
}

void Body::addAlias(Variable &variable, Flags flags) {
  Type type = variable.type;
  Value address = variable.address;
  bool ordinary = !fir::isa_volatile_type(address.getType()) && mayCopy(type);
  bool boxable = !isa<fir::BaseBoxType>(type);
  bool isTarget = bitEnumContainsAny(flags, Flags::target);
  Feature kind = swarm.choose({AliasNone,
                               {AliasInteger, ordinary},
                               {AliasMemory, ordinary},
                               {AliasBox, ordinary && boxable},
                               {AliasPointer, isTarget && boxable},
                               AliasEntry});
  switch (kind) {
  case AliasEntry: {
    // The result of an ENTRY is declared on top of the function's.
    Variable second = variable;
    declare(second, flags);
    variable.alias = second.address;
    break;
  }
  case AliasInteger:
    variable.alias = convert(address.getType(), convert(i64, address));
    break;
  case AliasMemory:
    variable.alias =
        convert(address.getType(),
                throughMemory(convert(fir::PointerType::get(type), address)));
    break;
  case AliasBox:
    variable.alias =
        make<fir::BoxAddrOp>(embox(fir::BoxType::get(type), address, variable));
    break;
  case AliasPointer: {
    Value box = throughMemory(boxOf(variable, types.pointerTo(type)));
    variable.alias = convert(address.getType(), make<fir::BoxAddrOp>(box));
    break;
  }
  default:
    return;
  }
  // Lowering returns a result by one of its names, never through a pointer.
  if ((kind != AliasPointer || (ordinary && swarm.profile >= Profile::Valid)) &&
      choices.flip())
    std::swap(variable.address, variable.alias);
}

/// An internal procedure gets its host's variables in a tuple: arrays by
/// descriptor, and others by address.
void Body::updateInInternalProcedure(const Variable &variable) {
  Type type = variable.type;
  bool isArray = isa<fir::SequenceType>(type);
  Value captured =
      isArray ? embox(fir::BoxType::get(type), variable.address, variable)
              : variable.address;
  Type slotType = isArray ? Type(fir::ReferenceType::get(captured.getType()))
                          : fir::LLVMPointerType::get(captured.getType());
  auto slotIn = [&](Emitter &emitter, Value tuple) -> Value {
    return emitter.make<fir::CoordinateOp>(
        slotType, tuple, emitter.constant(builder.getI32Type(), 0));
  };

  Value tuple = hoist<fir::AllocaOp>(builder.getTupleType(captured.getType()));
  store(captured, slotIn(*this, tuple));
  auto internal = unit.add<func::FuncOp>(
      unit.freshName("internal"), builder.getFunctionType(tuple.getType(), {}));
  internal.setPrivate();
  internal.setArgAttr(0, fir::getHostAssocAttrName(), builder.getUnitAttr());
  make<fir::CallOp>(internal, tuple);

  Body inside(unit, internal.addEntryBlock());
  Variable seen = inside.describe(type);
  seen.address = inside.load(slotIn(inside, internal.getArgument(0)));
  if (isArray)
    seen.address = inside.make<fir::BoxAddrOp>(seen.address);
  inside.declare(seen, Flags::host_assoc);
  inside.update(seen);
  inside.make<func::ReturnOp>();
}

Value Body::loadResult(const Variable &variable) {
  Value value = load(nonVolatile(variable.address));
  if (swarm.use({ReturnAfterWrite, mayCopy(variable.type)}))
    update(variable);
  return value;
}

Value Body::returnedValue(bool early) {
  Type type = result->type;
  if (early && !swarm.use(ReturnSameVariable, 1))
    return isPlain(type) && choices.flip()
               ? literal(type)
               : loadResult(local(type, controlParameter));

  bool copyable = mayCopy(type);
  const Procedure *forwarded = nullptr;
  for (const Procedure &procedure : unit.procedures)
    if (procedure.signature->result == type &&
        (isPlain(type) || !procedure.external))
      forwarded = &procedure;
  auto another = [&] {
    auto found = findVariable([&](const Variable &variable) {
      return variable.type == type && isPlain(type) &&
             variable.address != result->address;
    });
    return found ? *found : local(type, controlParameter);
  };

  switch (swarm.choose({ReturnVariable,
                        {ReturnCall, forwarded && copyable},
                        {ReturnValue, isPlain(type)},
                        {ReturnOtherVariable, copyable},
                        {ReturnEitherVariable, copyable},
                        {ReturnEitherValue, copyable}})) {
  case ReturnCall:
    return invoke(*forwarded, *forwarded,
                  arguments(*forwarded->signature, control()));
  case ReturnValue:
    return literal(type);
  case ReturnOtherVariable:
    return loadResult(another());
  case ReturnEitherVariable: {
    Value second = nonVolatile(another().address);
    return load(either(nonVolatile(result->address), second));
  }
  case ReturnEitherValue: {
    Value first = loadResult(*result);
    return either(first, loadResult(another()));
  }
  default:
    return loadResult(*result);
  }
}

void Body::emitReturn(bool early) {
  SmallVector<Value> values;
  scoped([&] {
    if (result)
      values.push_back(returnedValue(early));
    if (values.size() < self->signature->type.getNumResults())
      values.push_back(integer());
  });
  // The scopes stay open for the code that follows an early return.
  for (const std::function<void()> &cleanup : llvm::reverse(cleanups))
    cleanup();
  if (isa<gpu::GPUFuncOp>(entry->getParentOp()))
    make<gpu::ReturnOp>(values);
  else
    make<func::ReturnOp>(values);
}

/// What Flang's inliner leaves: a callee's body, whose result is then saved.
void Body::inlinedCall() {
  Type type = types.result(types.resultKind());
  Value size = control();
  receive({type, size, /*external=*/false, [&] {
             Value value;
             scoped([&] {
               Variable inner = makeResult(type, size);
               llvm::SaveAndRestore<const Procedure *> noReturn(self, nullptr);
               llvm::SaveAndRestore innerResult(result, std::optional(inner));
               scoped([&] { statements(); });
               value = loadResult(inner);
             });
             return value;
           }});
}

} // namespace firfuzz::abigen
