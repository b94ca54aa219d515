// Sums up what came of the cases of lit tests, by file and by pass.

#ifndef FIRFUZZ_REPORTS_LITTABLE_H
#define FIRFUZZ_REPORTS_LITTABLE_H

#include "reports/Log.h"
#include "reports/PassTable.h"

namespace firfuzz {

class LitTable {
public:
  /// A chunk of `file` under one RUN line.
  void addCase(const std::string &file, const std::string &passes,
               bool isSkipped);
  void add(const std::string &file, const std::string &passes,
           const Judgement &judgement);
  void print(llvm::raw_ostream &stream) const;

private:
  struct Row {
    uint64_t chunks = 0, skipped = 0;
    /// Changed functions by verdict.
    Counts verdicts;
  };

  std::map<std::pair<std::string, std::string>, Row> rows;
  PassTable byPass;
};

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_LITTABLE_H
