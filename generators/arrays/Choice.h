// The decisions that make a case, as a tree. Each has a label and stands below
// the decision that asked for it, so changing one leaves the others as they
// are. What a tree lacks reads as zero, which is the simplest choice.

#ifndef FIRFUZZ_GENERATORS_ARRAYS_CHOICE_H
#define FIRFUZZ_GENERATORS_ARRAYS_CHOICE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <list>
#include <random>
#include <set>

namespace firfuzz::arrays {

struct Choice {
  std::string label;
  unsigned value = 0;
  std::list<Choice> parts;

  /// A statement or an expression can stand in for another.
  enum Sort { Other, Statement, Expression } sort = Other;
  /// The smaller values that are worth a try.
  std::vector<unsigned> simpler;
  /// Of an expression: the parts of an assignment of its type and shape.
  std::list<Choice> assignment;

  /// Null if there is no such part.
  const Choice *find(llvm::StringRef label) const;
  /// Adds the part if it is not there.
  Choice &operator[](llvm::StringRef label);
  /// Drops the parts that say nothing.
  void prune();
  /// Every simplification makes this smaller.
  std::pair<unsigned, uint64_t> weight() const;
};

/// String literals of the form `group.name`.
using Features = std::set<llvm::StringRef>;

struct Option {
  /// Empty for one that is not worth a name.
  llvm::StringRef feature;
  /// How often it is drawn. Zero rules it out.
  unsigned weight = 1;
};

/// One pass over the decisions of a case.
struct Drawing {
  /// Zero if the decisions are read from a tree.
  uint64_t seed = 0;
  std::mt19937_64 random{seed};
  Features features;
};

/// Makes one decision, and leads to those below it.
class Chooser {
public:
  Chooser(const Choice *given, Choice &made, Drawing &drawing)
      : given(given), made(&made), drawing(&drawing) {}

  Chooser operator[](const llvm::Twine &label) const;

  /// A number below `limit`, with an extra chance in percent to be zero.
  unsigned number(unsigned limit, unsigned zeroPercent = 0) const;
  /// A number that only varies values, so that no other is simpler but zero.
  unsigned seed() const;
  /// A position in `weights`.
  unsigned weighted(llvm::ArrayRef<unsigned> weights) const;
  /// A position in `options`. The first that is allowed is the simplest, and is
  /// not noted as a feature.
  unsigned position(llvm::ArrayRef<Option> options) const;
  llvm::StringRef pick(llvm::ArrayRef<Option> options) const {
    return options[position(options)].feature;
  }
  /// A decision below this one, to have a feature or not.
  bool has(llvm::StringRef feature, unsigned percent) const {
    return (*this)[feature].position({{"", 100 - percent}, {feature, percent}});
  }

  /// Notes a feature that follows from other decisions.
  void note(llvm::StringRef feature) const {
    drawing->features.insert(feature);
  }
  Choice &choice() const { return *made; }

private:
  const Choice *given;
  Choice *made;
  Drawing *drawing;
};

} // namespace firfuzz::arrays

#endif // FIRFUZZ_GENERATORS_ARRAYS_CHOICE_H
