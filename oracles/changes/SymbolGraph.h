// Who can see the symbols of a module, and what its own code does with them.

#ifndef FIRFUZZ_ORACLES_CHANGES_SYMBOLGRAPH_H
#define FIRFUZZ_ORACLES_CHANGES_SYMBOLGRAPH_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace firfuzz {

enum class Linkage {
  /// No other unit can name it.
  Local,
  /// Each unit that needs it has a copy, and the linker keeps any one of them.
  Discardable,
  Exported,
};

/// Null for an op that is no symbol.
mlir::StringAttr nameOf(mlir::Operation *op);
Linkage linkageOf(mlir::Operation *symbol);
/// As LLVM spells it: `internal`, `linkonce_odr`, `external`.
llvm::StringRef linkageName(mlir::Operation *symbol);
/// Whether it is a function or a global that another unit defines.
bool isDeclaration(mlir::Operation *symbol);
/// Whether code generation finds it by the name of a derived type, so that it
/// is used even if no op names it.
bool describesType(mlir::Operation *symbol);
/// Whether it is a procedure of the compiler's libraries, not of the program.
bool isOfTheRuntime(mlir::Operation *symbol);
bool isDeclaredPure(mlir::Operation *function);
/// Whether two symbols differ in nothing but their names.
bool areTwins(mlir::Operation *first, mlir::Operation *second);

/// What a module does with a function or a global.
struct Access {
  bool reads = false, writes = false;
  /// Whether its address goes where it cannot be followed.
  bool escapes = false;

  /// Whether one call may see what an earlier one left in it.
  bool keepsState() const { return escapes || (reads && writes); }
};

/// The top-level symbols of a module, which must stay as it is.
class SymbolGraph {
public:
  explicit SymbolGraph(mlir::ModuleOp module);

  /// Null if the module has no such symbol.
  mlir::Operation *lookup(mlir::StringAttr name) const {
    return symbols.lookup(name);
  }
  /// The names that ops use, in the order of their first uses.
  auto usedNames() const { return llvm::make_first_range(uses); }
  bool isUsed(mlir::StringAttr name) const { return uses.contains(name); }
  /// The top-level ops that name `symbol`.
  llvm::SmallVector<mlir::Operation *> usersOf(mlir::Operation *symbol) const;
  /// `symbol`, and all that it may call or refer to.
  llvm::SetVector<mlir::Operation *> reachedFrom(mlir::Operation *symbol) const;

  Access accessTo(mlir::Operation *symbol) const;
  /// Whether it is a function that runs only where this module calls it.
  bool isClosed(mlir::Operation *symbol) const;

private:
  llvm::ArrayRef<mlir::Operation *> usesOf(mlir::Operation *symbol) const;
  void follow(mlir::OpOperand &use, Access &access,
              llvm::SetVector<mlir::Value> &addresses) const;

  mlir::ModuleOp module;
  llvm::DenseMap<mlir::StringAttr, mlir::Operation *> symbols;
  llvm::MapVector<mlir::StringAttr, llvm::SmallVector<mlir::Operation *, 2>>
      uses;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_SYMBOLGRAPH_H
