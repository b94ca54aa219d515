#include "runners/jit/Bridge.h"
#include "runners/jit/ManyResults.h"
#include "runners/jit/Sandbox.h"
#include "runners/jit/TypeDescriptors.h"
#include "semantics/Ending.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using firfuzz::semantics::Layout;

namespace firfuzz {

namespace {

class BridgeBuilder : ImplicitLocOpBuilder {
public:
  BridgeBuilder(Bridge &bridge, ModuleOp module,
                void (*answer)(const CallSlots *))
      : ImplicitLocOpBuilder(UnknownLoc::get(module.getContext()),
                             module.getContext()),
        bridge(bridge), module(module), layouts(module), answer(answer) {}

  void addEntrance(func::FuncOp function);
  void addExit(func::FuncOp declaration, bool canBeAnswered);

private:
  std::optional<CallSlots> slotsOf(func::FuncOp function);
  Type erased(Type type);
  FunctionType erased(FunctionType type);
  func::FuncOp beginFunction(const Twine &name, FunctionType type);
  Value address(const void *pointer, Type type);
  ValueRange call(func::FuncOp callee, TypeRange results, ValueRange arguments);
  Value load(Type type, uint8_t *from);
  void store(Value value, uint8_t *to);
  SmallVector<Value> load(ArrayRef<Slot> slots);
  void store(ValueRange values, ArrayRef<Slot> slots);
  void forEachLane(VectorType type, uint8_t *first,
                   function_ref<void(ArrayRef<int64_t>, uint8_t *)> visit);

  Bridge &bridge;
  ModuleOp module;
  semantics::Layouts layouts;
  void (*answer)(const CallSlots *);
};

} // namespace

std::optional<CallSlots> BridgeBuilder::slotsOf(func::FuncOp function) {
  if (llvm::any_of(function.getResultTypes(), llvm::IsaPred<fir::BaseBoxType>))
    return std::nullopt;
  CallSlots slots{function.getSymNameAttr()};
  uint64_t used = 0;
  auto place = [&](TypeRange types, SmallVectorImpl<Slot> &slots) {
    return llvm::all_of(types, [&](Type type) {
      const Layout &layout = layouts.of(erased(type));
      slots.push_back({type, Sandbox::get().frame() + used});
      used += llvm::alignTo(layout.size, 64);
      return !layout.dynamic && used <= Sandbox::frameSize &&
             (layout.kind != Layout::Lanes ||
              isa<ComplexType, VectorType, fir::BoxCharType>(type));
    });
  };
  try {
    if (place(function.getArgumentTypes(), slots.arguments) &&
        place(function.getResultTypes(), slots.results))
      return slots;
  } catch (const semantics::Ending &) {
    // A type has no layout.
  }
  return std::nullopt;
}

/// FIR has no reference to a reference, and a load of a descriptor is a copy.
/// So all that is passed as an address goes through a slot as a plain one.
Type BridgeBuilder::erased(Type type) {
  Layout::Kind kind = layouts.of(type).kind;
  if (kind == Layout::Pointer || kind == Layout::Descriptor)
    return fir::LLVMPointerType::get(getI8Type());
  return type;
}

FunctionType BridgeBuilder::erased(FunctionType type) {
  auto eraseAll = [&](TypeRange types) {
    return llvm::map_to_vector(types, [&](Type t) { return erased(t); });
  };
  return getFunctionType(eraseAll(type.getInputs()),
                         eraseAll(type.getResults()));
}

func::FuncOp BridgeBuilder::beginFunction(const Twine &name,
                                          FunctionType type) {
  setInsertionPointToEnd(module.getBody());
  auto function = func::FuncOp::create(*this, name.str(), type);
  setInsertionPointToStart(function.addEntryBlock());
  return function;
}

Value BridgeBuilder::address(const void *pointer, Type type) {
  return fir::ConvertOp::create(
      *this, type,
      arith::ConstantIntOp::create(*this, reinterpret_cast<intptr_t>(pointer),
                                   64));
}

/// A record that is still a result is a BIND(C) one.
static Attribute bindC(MLIRContext *context) {
  return fir::FortranProcedureFlagsEnumAttr::get(
      context, fir::FortranProcedureFlagsEnum::bind_c);
}

/// By name, since Flang 22 passes some records wrongly in an indirect call. The
/// types need agree with the callee's only once they are lowered.
ValueRange BridgeBuilder::call(func::FuncOp callee, TypeRange results,
                               ValueRange arguments) {
  auto op = fir::CallOp::create(*this, SymbolRefAttr::get(callee),
                                SmallVector<Type>(results), arguments);
  op->setAttr(op.getProcedureAttrsAttrName(), bindC(getContext()));
  return op.getResults();
}

/// LLVM packs some vectors and pads others, so they go lane by lane.
void BridgeBuilder::forEachLane(
    VectorType type, uint8_t *first,
    function_ref<void(ArrayRef<int64_t>, uint8_t *)> visit) {
  SmallVector<int64_t> strides = computeStrides(type.getShape());
  for (int64_t lane = 0; lane < type.getNumElements(); ++lane)
    visit(strides.empty() ? strides : delinearize(lane, strides),
          first + lane * layouts.of(type.getElementType()).size);
}

Value BridgeBuilder::load(Type type, uint8_t *from) {
  auto vectorType = dyn_cast<VectorType>(type);
  if (!vectorType)
    return fir::LoadOp::create(*this,
                               address(from, fir::ReferenceType::get(type)));
  Value all = arith::ConstantOp::create(*this, getZeroAttr(type));
  forEachLane(vectorType, from, [&](ArrayRef<int64_t> position, uint8_t *at) {
    all = vector::InsertOp::create(*this, load(vectorType.getElementType(), at),
                                   all, position);
  });
  return all;
}

void BridgeBuilder::store(Value value, uint8_t *to) {
  if (auto type = dyn_cast<VectorType>(value.getType()))
    forEachLane(type, to, [&](ArrayRef<int64_t> position, uint8_t *at) {
      store(vector::ExtractOp::create(*this, value, position), at);
    });
  else
    fir::StoreOp::create(*this, value,
                         address(to, fir::ReferenceType::get(value.getType())));
}

SmallVector<Value> BridgeBuilder::load(ArrayRef<Slot> slots) {
  return llvm::map_to_vector(slots, [&](const Slot &slot) {
    return load(erased(slot.type), slot.address);
  });
}

void BridgeBuilder::store(ValueRange values, ArrayRef<Slot> slots) {
  for (auto [value, slot] : llvm::zip_equal(values, slots))
    store(value, slot.address);
}

void BridgeBuilder::addEntrance(func::FuncOp function) {
  std::optional<CallSlots> slots = slotsOf(function);
  if (!slots)
    return;
  // No two modules share the name, so that they can be linked.
  static uint64_t count = 0;
  func::FuncOp entrance = beginFunction(Bridge::entrancePrefix + Twine(count++),
                                        getFunctionType({}, {}));
  store(call(function, erased(function.getFunctionType()).getResults(),
             load(slots->arguments)),
        slots->results);
  func::ReturnOp::create(*this);
  bridge.entrances[function.getSymNameAttr()] = {std::move(*slots),
                                                 entrance.getSymNameAttr()};
  bridge.symbols.push_back(entrance.getSymNameAttr());
}

void BridgeBuilder::addExit(func::FuncOp declaration, bool canBeAnswered) {
  std::optional<CallSlots> slots =
      canBeAnswered ? slotsOf(declaration) : std::nullopt;
  const CallSlots &kept =
      bridge.exits.emplace_back(slots.value_or(CallSlots()));
  FunctionType type = declaration.getFunctionType();

  func::FuncOp exit =
      beginFunction(Bridge::prefix + "exit." + Twine(bridge.exits.size()),
                    slots ? erased(type) : getFunctionType({}, {}));
  exit->setAttr("fir.proc_attrs", bindC(getContext()));
  store(exit.getArguments(), kept.arguments);
  fir::CallOp::create(
      *this, SymbolRefAttr(), ArrayRef<Type>(),
      ValueRange{address(reinterpret_cast<void *>(answer),
                         getFunctionType(getI64Type(), {})),
                 arith::ConstantIntOp::create(
                     *this, reinterpret_cast<intptr_t>(&kept), 64)});
  func::ReturnOp::create(*this, load(kept.results));

  setInsertionPointToStart(declaration.addEntryBlock());
  // An exit that is not answered does not return.
  if (slots) {
    func::ReturnOp::create(
        *this, call(exit, type.getResults(), declaration.getArguments()));
  } else {
    call(exit, {}, {});
    fir::UnreachableOp::create(*this);
  }
}

/// Gives a global that another module defines a place in this one.
static void define(fir::GlobalOp global) {
  OpBuilder builder = OpBuilder::atBlockEnd(&global.getRegion().emplaceBlock());
  fir::HasValueOp::create(
      builder, global.getLoc(),
      fir::ZeroOp::create(builder, global.getLoc(), global.getType()));
  global.setConstant(false);
}

/// The interpreter gives these their meaning, and records no call of them.
static bool isOfTheCLibrary(StringRef name) {
  return llvm::is_contained(
      {"malloc", "calloc", "free", "memmove", "memcpy", "memset"}, name);
}

/// Threads and devices need runtimes of their own.
static bool needsRuntime(Operation *symbol) {
  return symbol
      ->walk([](Operation *op) {
        return llvm::is_contained({"omp", "acc", "gpu", "cuf"},
                                  op->getName().getDialectNamespace())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Erases the functions that neither `roots` nor a global can lead to.
static void eraseUnreachable(ModuleOp module, ArrayRef<StringAttr> roots) {
  SymbolTable table(module);
  SetVector<Operation *> kept;
  for (Operation &op : *module.getBody())
    if (auto function = dyn_cast<func::FuncOp>(op);
        !function || llvm::is_contained(roots, function.getSymNameAttr()))
      kept.insert(&op);
  for (size_t i = 0; i < kept.size(); ++i)
    kept[i]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr name) {
        if (Operation *symbol = table.lookup(name.getRootReference()))
          kept.insert(symbol);
      });
    });
  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (!kept.contains(&op))
      op.erase();
}

std::shared_ptr<const Bridge> Bridge::build(ModuleOp module,
                                            ArrayRef<StringAttr> functions,
                                            void (*answer)(const CallSlots *)) {
  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (!isa<func::FuncOp, fir::GlobalOp>(op) && needsRuntime(&op))
      op.erase();
  eraseUnreachable(module, functions);
  addTypeDescriptors(module);
  auto bridge = std::make_shared<Bridge>();
  BridgeBuilder builder(*bridge, module, answer);
  for (auto global : module.getOps<fir::GlobalOp>()) {
    if (!global.isInitialized())
      define(global);
    if (!global.getSymName().starts_with(prefix))
      bridge->symbols.push_back(global.getSymNameAttr());
  }
  for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
    StringAttr name = function.getSymNameAttr();
    if (function.isExternal() && name.strref().starts_with("llvm."))
      continue;
    bridge->symbols.push_back(name);
    if (needsRuntime(function)) {
      function.eraseBody();
      builder.addExit(function, /*canBeAnswered=*/false);
    } else if (llvm::is_contained(functions, name)) {
      builder.addEntrance(function);
    } else if (function.isExternal() && !isOfTheCLibrary(name)) {
      builder.addExit(function, /*canBeAnswered=*/true);
    }
  }
  passManyResultsInMemory(module);
  return bridge;
}

} // namespace firfuzz
