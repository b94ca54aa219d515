// Where the inputs of a run come from: arguments, the first contents of memory,
// and what external calls do.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_INPUTSOURCE_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_INPUTSOURCE_H

#include "semantics/terms/Term.h"
#include "llvm/ADT/APFloat.h"

namespace firfuzz::semantics {

/// Names one input by its place, as "third scalar of the target of the second
/// argument". So its value does not depend on when it is first needed, nor on
/// any name in the program.
using Key = uint64_t;

inline Key subkey(Key key, uint64_t index) {
  // The finalizer of SplitMix64.
  key += (index + 1) * 0x9e3779b97f4a7c15;
  key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
  key = (key ^ key >> 27) * 0x94d049bb133111eb;
  return key ^ key >> 31;
}

class InputSource {
public:
  virtual ~InputSource() = default;

  /// Any bits: an integer, or a float if there is a format.
  virtual Term number(Key key, unsigned width,
                      const llvm::fltSemantics *format) = 0;
  /// Any bits, of which those from `low` to `high` are worth running.
  virtual Term small(Key key, unsigned width, int low, int high) = 0;
  /// A boolean that is more useful true: whether a pointer is associated.
  virtual Term likely(Key key) = 0;
  /// One of `count` structures, each of which is a path.
  virtual unsigned choose(Key key, unsigned count) = 0;

  /// Whether this also gives what is rare, or cannot be repeated as machine
  /// code: a volatile variable that changes, or a type of another file.
  virtual bool isExhaustive() const { return false; }
  /// The value of an unknown function, which `key` names.
  virtual Term apply(Key key, llvm::ArrayRef<Term> arguments, unsigned width,
                     const llvm::fltSemantics *format) {
    for (const Term &argument : arguments)
      key = subkey(key, argument.hash());
    return number(key, width, format);
  }
};

/// Constants that depend on the number of the run and on the key alone.
class RandomSource : public InputSource {
public:
  enum class Style {
    /// From one to a few, so that a count or a subscript is likely in range.
    Small,
    /// Zero, one, the ends of the type, infinities, NaN.
    Boundary,
    Random,
    /// One of the others for each input.
    Mixed,
    /// Small, with all arrays of one extent and all integers within it.
    Conforming,
  };

  RandomSource(unsigned run, Style style) : run(run), style(style) {}

  Term number(Key key, unsigned width,
              const llvm::fltSemantics *format) override;
  Term small(Key key, unsigned width, int low, int high) override;
  Term likely(Key key) override;
  unsigned choose(Key key, unsigned count) override;

private:
  unsigned run;
  Style style;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_INPUTSOURCE_H
