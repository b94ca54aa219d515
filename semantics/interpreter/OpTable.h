// Which function gives each op its meaning. To add an op, add a row in its
// dialect's file under ops/.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_OPTABLE_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_OPTABLE_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"
#include <type_traits>

namespace firfuzz {

class Machine;

class OpTable {
public:
  /// Every op that has a meaning.
  static const OpTable &get();

  /// `meaning` reads the op's operands from the machine and sets its results.
  template <typename Op>
  void add(std::type_identity_t<void (*)(Machine &, Op)> meaning) {
    rows[mlir::TypeID::get<Op>()] = {
        [](Machine &m, mlir::Operation *op, Erased erased) {
          reinterpret_cast<decltype(meaning)>(erased)(m, Op(op));
        },
        reinterpret_cast<Erased>(meaning), mlir::TypeID::get<Op>()};
  }

  /// Gives `Op` the meaning that `Model` has, which must read nothing of an op
  /// but its operands, its results and its fast-math flags.
  template <typename Op, typename Model>
  void addLike() {
    Row row = rows.at(mlir::TypeID::get<Model>());
    rows[mlir::TypeID::get<Op>()] = row;
  }

  /// The op whose meaning `name` has, which is mostly itself.
  mlir::TypeID modelOf(mlir::OperationName name) const {
    auto row = rows.find(name.getTypeID());
    return row == rows.end() ? name.getTypeID() : row->second.model;
  }

  bool has(mlir::OperationName name) const {
    return rows.contains(name.getTypeID());
  }

  /// Runs `op`, or returns false if it has no meaning.
  bool run(Machine &m, mlir::Operation *op) const {
    auto row = rows.find(op->getName().getTypeID());
    if (row == rows.end())
      return false;
    row->second.call(m, op, row->second.meaning);
    return true;
  }

private:
  using Erased = void (*)();
  struct Row {
    void (*call)(Machine &, mlir::Operation *, Erased);
    Erased meaning;
    mlir::TypeID model;
  };
  llvm::DenseMap<mlir::TypeID, Row> rows;
};

// One for each file under ops/.
void addAffineOps(OpTable &table);
void addArithOps(OpTable &table);
void addComplexOps(OpTable &table);
void addCallOps(OpTable &table);
void addControlFlowOps(OpTable &table);
void addFirAddressingOps(OpTable &table);
void addFirCodeGenOps(OpTable &table);
void addFirDescriptorOps(OpTable &table);
void addFirMemoryOps(OpTable &table);
void addFirRepackingOps(OpTable &table);
void addFirValueOps(OpTable &table);
void addHlfirExpressionOps(OpTable &table);
void addHlfirIntrinsicOps(OpTable &table);
void addHlfirOrderedAssignmentOps(OpTable &table);
void addHlfirVariableOps(OpTable &table);
void addIndexOps(OpTable &table);
void addLLVMArithmeticOps(OpTable &table);
void addLLVMCallOps(OpTable &table);
void addLLVMMemoryOps(OpTable &table);
void addMathOps(OpTable &table);
void addMemRefOps(OpTable &table);
void addSCFOps(OpTable &table);
void addTensorOps(OpTable &table);
void addUBOps(OpTable &table);
void addVectorOps(OpTable &table);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_OPTABLE_H
