// The outcome of a fold that may replace some of an op's results and keep the
// rest. llvm-project PR 229215 proposes this class; LLVM 22 does not have it.

#ifndef FIRFUZZ_PASSES_FOLD_OPFOLDRESULTS_H
#define FIRFUZZ_PASSES_FOLD_OPFOLDRESULTS_H

#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/Error.h"
#include <concepts>
#include <initializer_list>

namespace firfuzz {

/// A `Value`, an `Attribute`, or a subclass of one.
template <typename T>
concept ValueOrAttribute =
    std::derived_from<T, mlir::Value> || std::derived_from<T, mlir::Attribute>;

/// A range of replacements. An `ArrayAttr` is a single one.
template <typename T>
concept ReplacementRange = !ValueOrAttribute<T> && requires(const T &range) {
  { *std::begin(range) } -> std::convertible_to<mlir::OpFoldResult>;
};

/// No replacement or one per result, and whether the op changed in place. A
/// replacement is a constant, a value, or null to keep that result.
///
/// Misuse is a fatal error in every build: a wrong fold is worse than none.
class [[nodiscard]] OpFoldResults {
public:
  /// Failure.
  OpFoldResults() = default;
  OpFoldResults(std::nullptr_t) {}

  /// `success()` means changed in place.
  OpFoldResults(mlir::LogicalResult status) : inPlace(status.succeeded()) {}

  /// The replacement of an op's only result. Null is failure.
  OpFoldResults(mlir::OpFoldResult replacement) {
    if (replacement)
      replacements.push_back(replacement);
  }
  template <ValueOrAttribute T>
  OpFoldResults(T replacement)
      : OpFoldResults(mlir::OpFoldResult(replacement)) {}

  /// One replacement per element.
  OpFoldResults(std::initializer_list<mlir::OpFoldResult> list)
      : replacements(list) {}
  template <ReplacementRange Range>
  OpFoldResults(const Range &range)
      : replacements(std::begin(range), std::end(range)) {}
  // These three convert to any type, which would tie with the template.
  OpFoldResults(const mlir::ValueRange &range)
      : replacements(range.begin(), range.end()) {}
  OpFoldResults(const mlir::OperandRange &range)
      : replacements(range.begin(), range.end()) {}
  OpFoldResults(const mlir::ResultRange &range)
      : replacements(range.begin(), range.end()) {}

  /// Keeps every result of `op`, until `replace` says otherwise.
  explicit OpFoldResults(mlir::Operation *op)
      : replacements(op->getNumResults()), owner(op) {}

  /// Sets one replacement. Null, or the result itself, keeps the result.
  void replace(mlir::Value result, mlir::OpFoldResult replacement);
  void replace(unsigned index, mlir::OpFoldResult replacement);

  void setModifiedInPlace(bool modified = true) { inPlace = modified; }

  /// Says what is wrong if the count, or the type of a value, does not fit
  /// `op`.
  llvm::Error verify(mlir::Operation *op) const;

  /// Gives the form that drivers rely on: a kept result is null, and the list
  /// is empty if all are kept. Replacements that name one another have no order
  /// in which to apply them, so then all are dropped. `verify` must hold.
  void normalize(mlir::Operation *op);

  bool succeeded() const { return inPlace || replacesAny(); }
  bool failed() const { return !succeeded(); }
  bool modifiedInPlace() const { return inPlace; }
  bool replacesAny() const;
  /// False for an op with no results.
  bool replacesAll() const;

  /// Zero, or the number of results.
  size_t size() const { return replacements.size(); }
  /// Null at any index if the size is zero.
  mlir::OpFoldResult operator[](size_t index) const {
    return replacements.empty() ? mlir::OpFoldResult() : replacements[index];
  }
  llvm::ArrayRef<mlir::OpFoldResult> getReplacements() const {
    return replacements;
  }

private:
  llvm::SmallVector<mlir::OpFoldResult, 4> replacements;
  /// The folded op, where it is known.
  mlir::Operation *owner = nullptr;
  bool inPlace = false;
};

// Without the using-declarations, these two would hide LLVM's.
using llvm::failed;
using llvm::succeeded;
inline bool succeeded(const OpFoldResults &fold) { return fold.succeeded(); }
inline bool failed(const OpFoldResults &fold) { return fold.failed(); }

/// The outcome of `Operation::fold`, where success with no results means in
/// place. No result may be null.
OpFoldResults
convertLegacyFoldResults(mlir::LogicalResult status,
                         llvm::ArrayRef<mlir::OpFoldResult> results);

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_FOLD_OPFOLDRESULTS_H
