// What one case of a Fortran program does: a function, a way to call it, and a
// use of its result. A plan is one option from each dimension in Plan.cpp.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_PLAN_H
#define FIRFUZZ_GENERATORS_FORTRAN_PLAN_H

#include "generators/Choices.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace firfuzz::fortran {

/// Options are named as features: `use.where` is the option `where` of the
/// dimension `use`. Every plan that can be made describes a conforming program.
class Plan {
public:
  /// The first, and simplest, option of each dimension.
  Plan();

  /// The plans of one program, which agree in their compiler flags. Each
  /// dimension takes one byte, whether it is used or not.
  static std::vector<Plan> draw(Choices &choices);
  /// The inverse of features(). Fails on an unknown feature.
  static std::optional<Plan> of(llvm::ArrayRef<llvm::StringRef> features);

  /// All the features of a dimension, the simplest first.
  static llvm::ArrayRef<std::string> featuresOf(llvm::StringRef dimension);

  /// The options that are not the first of their dimension.
  std::vector<llvm::StringRef> features() const;
  /// The plans that have a simpler option in the dimension of `feature`, from
  /// among its first `limit`.
  std::vector<Plan> simplerThan(llvm::StringRef feature, size_t limit) const;

  /// Whether it has any of the features.
  template <typename... Features>
  bool has(Features... features) const {
    return (hasFeature(features) || ...);
  }
  /// The option of `dimension`, as in `where`.
  llvm::StringRef operator[](llvm::StringRef dimension) const;

  bool isArray() const { return !has("shape.scalar"); }
  bool isPolymorphic() const { return !has("class.none"); }
  bool isPointer() const {
    return has("storage.pointer", "storage.contiguous");
  }
  bool isInteroperable() const { return !has("binding.none"); }
  bool isElemental() const {
    return has("prefix.elemental", "prefix.impure-elemental");
  }
  bool isPure() const { return has("prefix.pure", "prefix.elemental"); }
  bool isRecursive() const { return has("flow.recurse", "flow.reenter"); }
  /// Whether the result or one of its components has a type of this family:
  /// `character`, `c_`.
  bool holds(llvm::StringRef family) const;

  bool operator==(const Plan &) const = default;

private:
  bool hasFeature(llvm::StringRef feature) const;
  void set(llvm::StringRef feature);
  /// Returns whole dimensions, or those that have one of the given features, to
  /// their first option.
  void drop(std::initializer_list<llvm::StringRef> names);

  // The standard's constraints, in Conformance.cpp.
  void conform();
  void conformBinding();
  void conformType();
  void conformProcedure();
  void conformBody();
  void conformUse();

  std::vector<uint8_t> options;
};

/// The dimensions `fieldN` and `formN` describe the components of a record.
/// Four of them fill more than the two registers in which a C struct returns.
constexpr unsigned maxFields = 4;

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_PLAN_H
