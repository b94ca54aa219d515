// The module, or GPU module, under construction: its procedures and globals.

#ifndef FIRFUZZ_GENERATORS_ABI_UNIT_H
#define FIRFUZZ_GENERATORS_ABI_UNIT_H

#include "generators/abi/Types.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include <deque>

namespace firfuzz::abigen {

struct Parameter {
  enum Kind {
    /// The one integer that decides branches, trip counts and dynamic sizes.
    /// Callers pass their own or a constant, so a whole call tree has few
    /// paths.
    Control,
    ByValue,
    ByReference,
    /// By reference, and may overlap another of its kind or a global.
    Target,
    AssumedShape,
    /// Polymorphic, and the passed object of a dispatch.
    Object,
  };
  Kind kind;
  mlir::Type type;
};

struct Signature {
  llvm::SmallVector<Parameter> parameters;
  /// The first result, or null for a subroutine.
  mlir::Type result;
  mlir::FunctionType type;
  bool bindC = false;
  /// What both sides of a call must say, or null.
  mlir::ArrayAttr argumentAttributes, resultAttributes;

  /// The position of the first parameter of a kind.
  std::optional<unsigned> find(Parameter::Kind kind) const;
};

struct Procedure {
  const Signature *signature;
  mlir::FlatSymbolRefAttr name;
  bool external = false;
  bool called = false;
};

class Unit {
public:
  Unit(mlir::Block *block, Swarm &swarm, TypePicker &types);

  /// Adds procedures, each of which may call the earlier ones, until there
  /// are about `size` ops.
  void populate(unsigned size);

  /// Adds an op at the top level.
  template <typename Op, typename... Args>
  Op add(Args &&...args) {
    ++ops;
    return Op::create(builder, builder.getUnknownLoc(),
                      std::forward<Args>(args)...);
  }

  /// `prefix` and a number that no other name has.
  mlir::StringAttr freshName(llvm::StringRef prefix);

  /// A new global, and the empty block of its initialiser.
  std::pair<fir::GlobalOp, mlir::Block *> addGlobal(mlir::Type type,
                                                    bool constant);
  /// A new variable that starts as zero.
  fir::GlobalOp addVariable(mlir::Type type);
  /// The TARGET variable of this type that all procedures share.
  fir::GlobalOp sharedVariable(mlir::Type type);
  /// The integer into which procedures fold what they read.
  fir::GlobalOp digest();

  /// The external function with this name, declared on first use.
  mlir::func::FuncOp external(llvm::StringRef name, mlir::TypeRange arguments,
                              mlir::TypeRange results = {});
  /// An external subroutine that takes one argument of this type.
  mlir::func::FuncOp consumer(mlir::Type type);

  /// The name of a new type-bound procedure and its override.
  mlir::StringAttr bind(const Procedure &inBase, const Procedure &inExtension);
  /// Describes the class hierarchy, once all bindings are known.
  void addTypeInfo();

  Swarm &swarm;
  TypePicker &types;
  mlir::OpBuilder builder;
  /// Only those that are complete, so that no call makes a cycle by accident.
  std::deque<Procedure> procedures;
  unsigned ops = 0;
  /// Whether dynamic sizes can be zero, which rules out indexing by constants.
  const bool sizesMayBeZero;

private:
  struct Binding {
    mlir::StringAttr method;
    mlir::FlatSymbolRefAttr inBase, inExtension;
  };

  const Signature &pickSignature();
  void pickParameters(Signature &signature);
  void pickAttributes(Signature &signature);
  void addProcedure();

  std::deque<Signature> signatures;
  llvm::SmallVector<Binding> bindings;
  llvm::SmallDenseMap<mlir::Type, fir::GlobalOp> shared;
  llvm::SmallDenseMap<mlir::Type, mlir::func::FuncOp> consumers;
  llvm::SmallDenseMap<llvm::StringRef, mlir::func::FuncOp> externals;
  fir::GlobalOp digestVariable;
  unsigned names = 0;
};

} // namespace firfuzz::abigen

#endif // FIRFUZZ_GENERATORS_ABI_UNIT_H
