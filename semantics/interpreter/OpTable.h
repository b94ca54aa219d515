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
        reinterpret_cast<Erased>(meaning)};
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
void addFirDescriptorOps(OpTable &table);
void addFirMemoryOps(OpTable &table);
void addFirValueOps(OpTable &table);
void addIndexOps(OpTable &table);
void addMathOps(OpTable &table);
void addMemRefOps(OpTable &table);
void addSCFOps(OpTable &table);
void addTensorOps(OpTable &table);
void addUBOps(OpTable &table);
void addVectorOps(OpTable &table);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_OPTABLE_H
