// Builds ops in one region. It makes no choices.

#ifndef FIRFUZZ_GENERATORS_ABI_EMITTER_H
#define FIRFUZZ_GENERATORS_ABI_EMITTER_H

#include "generators/abi/Unit.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace firfuzz::abigen {

class Emitter {
public:
  using Action = llvm::function_ref<void()>;
  using Values = llvm::SmallVector<mlir::Value, 2>;
  /// Gets an index that counts from zero, and updates the carried values.
  using LoopBody = llvm::function_ref<void(mlir::Value, Values &)>;

  Emitter(Unit &unit, mlir::Block *entry);

  template <typename Op, typename... Args>
  Op make(Args &&...args) {
    ++unit.ops;
    return Op::create(builder, location, std::forward<Args>(args)...);
  }

  /// Makes an op at the top of the entry block, where Flang has its constants
  /// and its allocations of fixed size.
  template <typename Op, typename... Args>
  Op hoist(Args &&...args) {
    mlir::OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(entry);
    return make<Op>(std::forward<Args>(args)...);
  }

  /// A number of an integer, index or floating-point type.
  mlir::Value constant(mlir::Type type, int64_t value);
  mlir::Value index(int64_t value) { return constant(indexType, value); }
  mlir::Value convert(mlir::Type type, mlir::Value value);
  mlir::Value compare(mlir::arith::CmpIPredicate predicate, mlir::Value value,
                      int64_t bound);
  mlir::Value isNotNull(mlir::Value address);
  mlir::Value addressOf(fir::GlobalOp global);
  mlir::Value addressOf(const Procedure &procedure);
  mlir::Value load(mlir::Value address) { return make<fir::LoadOp>(address); }
  void store(mlir::Value value, mlir::Value address) {
    make<fir::StoreOp>(value, address);
  }
  /// Stores `value` in a new variable, and loads it again.
  mlir::Value throughMemory(mlir::Value value);

  /// A new block at the end of the current region.
  mlir::Block *addBlock(mlir::TypeRange arguments = {});
  /// Whether the current region may have several blocks.
  bool allowsBlocks() const;

  /// Control flow is by regions if `structured` or where it must be, and by
  /// blocks otherwise.
  void emitIf(bool structured, mlir::Value condition, Action then,
              Action otherwise = nullptr);
  /// Gives what the last trip carries out.
  Values emitLoop(bool structured, mlir::Value trips, mlir::ValueRange carried,
                  LoopBody body);
  /// `first` if `condition` holds and else `second`, by control flow.
  mlir::Value emitJoin(bool structured, mlir::Value condition,
                       mlir::Value first, mlir::Value second);
  /// `leave` ends its block with a terminator.
  void emitExitIf(mlir::Value condition, Action leave);

protected:
  Unit &unit;
  mlir::OpBuilder builder;
  mlir::Location location;
  mlir::Block *entry;
  mlir::Type i64, indexType;

private:
  llvm::SmallDenseMap<std::pair<mlir::Type, int64_t>, mlir::Value, 16>
      constants;
};

} // namespace firfuzz::abigen

#endif // FIRFUZZ_GENERATORS_ABI_EMITTER_H
