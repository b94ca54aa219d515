// What a reduction works through: which of its sites to change, and the edits
// that several reductions need.

#ifndef FIRFUZZ_IR_EDITOR_H
#define FIRFUZZ_IR_EDITOR_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include <optional>

namespace firfuzz {

/// The ops that name each symbol, wherever it is nested.
using SymbolUsers =
    llvm::DenseMap<mlir::StringAttr, llvm::SmallVector<mlir::Operation *, 2>>;
SymbolUsers findSymbolUsers(mlir::ModuleOp module);

/// The name that `op` defines in a symbol table, or null.
mlir::StringAttr symbolOf(mlir::Operation *op);

class Editor {
public:
  /// Takes the sites numbered from `begin` up to `end`.
  Editor(mlir::ModuleOp module, size_t begin, size_t end)
      : module(module), begin(begin), end(end) {}

  /// Counts a site, and says whether to change it.
  bool take() {
    size_t site = count++;
    return site >= begin && site < end;
  }
  size_t sites() const { return count; }

  /// Gives up on a change that has been started.
  void abandon() { gaveUp = true; }
  bool abandoned() const { return gaveUp; }

  /// The ops below the module, each after those nested in it.
  template <typename Op = mlir::Operation *>
  llvm::SmallVector<Op> ops() {
    llvm::SmallVector<Op> found;
    module.getBodyRegion().walk([&](Op op) { found.push_back(op); });
    return found;
  }

  /// The ops that named `symbol` when this was first asked.
  llvm::ArrayRef<mlir::Operation *> usersOf(mlir::Operation *symbol);

  /// The function around `op` if nothing names it, so that its signature is
  /// free to change.
  mlir::func::FuncOp entryAround(mlir::Operation *op);

  /// These give a defined value of `type` that is available at `op`, or null.
  /// The constant that stands for an address is new storage.
  mlir::Value newArgument(mlir::Type type, mlir::Operation *op);
  mlir::Value newConstant(mlir::Type type, mlir::Operation *op);
  /// An argument if possible, as it costs no op.
  mlir::Value standIn(mlir::Type type, mlir::Operation *op);

  /// Gives the uses of `value` a stand-in that is available at `op`. Abandons
  /// the change if there is none.
  void replaceWithStandIn(mlir::Value value, mlir::Operation *op);

  /// `mlir-opt` lacks FIR, so no reduction may bring it into a module.
  bool usesFIR();

  /// The first of `f`, `g`, ... that no symbol has and this has not given.
  mlir::StringAttr newSymbolName();

  mlir::ModuleOp module;

private:
  size_t begin, end, count = 0;
  bool gaveUp = false;
  std::optional<SymbolUsers> symbolUsers;
  std::optional<bool> hasFIR;
  llvm::DenseSet<mlir::StringAttr> symbolNames;
  unsigned namesTried = 0;
};

/// Makes a declaration of `symbol`. Returns false if it has no such form.
bool dropBody(mlir::Operation *symbol);

/// Erases an op, and leaves any remaining users invalid but safe to destroy.
void forceErase(mlir::Operation *op);

/// The name at `index` in the series `first`, ..., `z`, `first`1, ...
std::string shortName(char first, unsigned index);

} // namespace firfuzz

#endif // FIRFUZZ_IR_EDITOR_H
