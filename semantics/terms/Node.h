// The graph behind terms that are not small constants.

#ifndef FIRFUZZ_SEMANTICS_TERMS_NODE_H
#define FIRFUZZ_SEMANTICS_TERMS_NODE_H

#include "semantics/terms/Term.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace firfuzz {

enum class TermOp : uint8_t {
  Constant,
  Symbol,
  Not,
  And,
  Or,
  Xor,
  Add,
  Sub,
  Mul,
  UDiv,
  URem,
  SDiv,
  SRem,
  Shl,
  LShr,
  AShr,
  Equal,
  ULess,
  SLess,
  Ite,
  Extract,
  /// Of any number of parts, the highest first. None is itself a Concat.
  Concat,
  /// Copies of one bit.
  Fill,
  // The rest are about floats.
  FAdd,
  FSub,
  FMul,
  FDiv,
  FMulAdd,
  FSqrt,
  FRound,
  FConvert,
  FFromSigned,
  FFromUnsigned,
  FToSigned,
  FToUnsigned,
  Libm,
};

llvm::StringRef nameOf(TermOp op);

/// What a node computes from its operands.
struct TermHead {
  TermOp op;
  unsigned width;
  /// Of an Extract.
  unsigned low = 0;
  /// Of a Symbol or a Libm.
  std::string name;
  /// The formats of float operands, and of a float result.
  const llvm::fltSemantics *from = nullptr;
  const llvm::fltSemantics *to = nullptr;
  llvm::RoundingMode mode = llvm::RoundingMode::NearestTiesToEven;

  bool operator==(const TermHead &) const = default;
  bool isAboutFloats() const { return op >= TermOp::FAdd; }
};

/// Unique among the live nodes of its thread, and freed with its last term.
struct TermNode : TermHead {
  llvm::SmallVector<Term, 3> operands;
  /// Of a Constant.
  llvm::APInt value;
  uint64_t hash = 0;
  unsigned references = 0;

  /// The node as given, with no simplification.
  static Term get(TermHead head, llvm::ArrayRef<Term> operands,
                  llvm::APInt value = llvm::APInt());
  /// How many nodes this thread holds.
  static size_t liveCount();

  Term term() const;
  /// The same operation on other operands, simplified.
  Term with(llvm::ArrayRef<Term> operands) const;

private:
  friend class Term;
  void destroy();
};

/// The node of `term` if it computes `op`, else null.
inline const TermNode *match(const Term &term, TermOp op) {
  const TermNode *node = term.node();
  return node && node->op == op ? node : nullptr;
}

/// A float operation, computed if its operands are constants.
Term applyFloatOp(const TermHead &head, llvm::ArrayRef<Term> operands);

/// Visits the nodes of `root` that are not `done`, operands first. A visit must
/// make its node done. Uses no recursion, as loops build deep terms.
void visitBottomUp(const Term &root,
                   llvm::function_ref<bool(const TermNode *)> done,
                   llvm::function_ref<void(const TermNode *)> visit);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_NODE_H
