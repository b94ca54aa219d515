// Sums up the steps of many judgements, pass by pass.

#ifndef FIRFUZZ_REPORTS_PASSTABLE_H
#define FIRFUZZ_REPORTS_PASSTABLE_H

#include "oracles/Verdict.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <map>

namespace firfuzz {

class PassTable {
public:
  void add(llvm::ArrayRef<StepVerdict> steps);
  /// The table, and the commonest reasons for `unknown`. Nothing if no pass
  /// changed a function.
  void print(llvm::raw_ostream &stream) const;

private:
  struct Row {
    std::string pass;
    /// By verdict.
    std::array<unsigned, size_t(Verdict::Proved) + 1> counts{};
  };

  /// In the order in which the passes first run.
  std::vector<Row> rows;
  std::map<std::string, unsigned> reasons;
};

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_PASSTABLE_H
