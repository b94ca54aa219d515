// The caller's side: where a result is saved, and when.

#include "generators/abi/Body.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz::abigen {

/// Whether a value of this type may be put where only a copy can get it. For
/// one of unknown size that is rare, as a rewrite may have to refuse it.
bool Body::mayCopy(Type type, bool external) {
  if (!isDynamic(type))
    return true;
  // Only its save tells the size of an external function's result.
  if (external || !swarm.enabled(ResultUnsizedCopy))
    return false;
  swarm.record(ResultUnsizedCopy);
  return true;
}

/// The buffer that lowering makes for one call, not yet defined.
Variable Body::temporary(const Source &source, bool hoisted) {
  Variable buffer = describe(source.type, source.control);
  buffer.temporary = true;
  buffer.opaque = source.external;
  bool dynamic = isDynamic(source.type);
  bool onStack = swarm.use({SaveOnStack, dynamic});
  if (onStack) {
    Value top =
        make<LLVM::StackSaveOp>(builder.getType<LLVM::LLVMPointerType>());
    cleanups.push_back([=, this] { make<LLVM::StackRestoreOp>(top); });
  }
  if (dynamic || hoisted)
    allocate(buffer, dynamic && !onStack);
  else
    buffer.address = make<fir::AllocaOp>(source.type);
  if (buffer.shape)
    declare(buffer);
  return buffer;
}

void Body::save(Value value, const Variable &buffer) {
  Value variable = access(buffer), address = nonVolatile(variable);
  // Not even that cast may stand between a call and its save.
  if (auto call = value.getDefiningOp<CallOpInterface>();
      call && address != variable &&
      call->getNextNode() == address.getDefiningOp())
    address.getDefiningOp()->moveBefore(call);
  if (swarm.use({SaveByStore, !isDynamic(buffer.type)}))
    return store(value, address);
  SmallVector<Value, 1> lengths;
  if (buffer.length)
    lengths.push_back(buffer.length);
  make<fir::SaveResultOp>(value, address, buffer.shape, lengths);
}

void Body::saveInTemporary(Value value, const Source &source) {
  Variable buffer = temporary(source, /*hoisted=*/true);
  save(value, buffer);
  variables.push_back(buffer);
}

/// Each trip saves the value of the one before, after it has made its own.
Value Body::carryAroundLoop(const Source &source) {
  Value first = literal(source.type);
  auto trip = [&](Value, Values &carried) {
    saveInTemporary(std::exchange(carried.front(), source.emit()), source);
  };
  return loop(index(2), trip, first).front();
}

void Body::receive(const Source &source) {
  Type type = source.type;
  bool plain = isPlain(type);
  bool copyable = mayCopy(type, source.external);
  Feature kind =
      swarm.choose({SaveTemporary,
                    {SaveNever, copyable},
                    {SaveLateBuffer, copyable},
                    {SaveComponent, plain},
                    {SaveVariable, copyable && (plain || !source.external)}});
  if (kind == SaveNever) {
    Value value = source.emit();
    Type part = type;
    if (ArrayAttr path = plain ? pathToInteger(part) : nullptr)
      note(convert(i64, make<fir::ExtractValueOp>(part, value, path)));
    return;
  }

  Variable buffer;
  if (kind == SaveTemporary)
    buffer = temporary(source, /*hoisted=*/true);
  else if (kind == SaveComponent)
    buffer = component(type);
  else if (kind == SaveVariable)
    buffer = variableOf(type, source.control);
  Value value =
      swarm.use({SaveCarried, plain}) ? carryAroundLoop(source) : source.emit();
  if (kind == SaveLateBuffer)
    buffer = temporary(source, /*hoisted=*/false);

  if (swarm.use({SaveDelayed, copyable})) {
    // The buffer's old contents are still there to be read or written.
    if (buffer.temporary)
      note(integer());
    else if (choices.flip())
      update(buffer);
    else if (std::optional<Variable> part = leaf(buffer))
      observe(*part);
  }
  if (swarm.use({SaveEitherValue, plain}))
    value = either(value, load(variableOf(type).address));
  if (swarm.use({SaveConditional, !buffer.temporary && !isDynamic(type)}))
    branch(condition(), [&] { save(value, buffer); });
  else
    save(value, buffer);

  if (buffer.temporary) {
    if (!buffer.shape)
      declare(buffer);
    variables.push_back(buffer);
    if (fir::isAllocatableType(type))
      cleanups.push_back([=, this] { deallocate(buffer.address); });
  }
  if (swarm.use({SaveTwice, copyable}))
    saveInTemporary(value, source);
}

} // namespace firfuzz::abigen
