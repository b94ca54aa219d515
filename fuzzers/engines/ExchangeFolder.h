// How a campaign and its fuzz targets talk. An engine starts and kills targets
// as it likes, so they share nothing but a folder of files that appear whole.

#ifndef FIRFUZZ_FUZZERS_ENGINES_EXCHANGEFOLDER_H
#define FIRFUZZ_FUZZERS_ENGINES_EXCHANGEFOLDER_H

#include "fuzzers/suites/Batch.h"
#include "oracles/Check.h"

namespace firfuzz {

class Exchange {
public:
  /// Names the folder to a target. Without it, a target is on its own.
  static constexpr char variable[] = "FIRFUZZ_EXCHANGE";

  explicit Exchange(std::string folder) : folder(std::move(folder)) {}
  const std::string &path() const { return folder; }

  /// An input that a target has begun and not finished.
  struct Attempt {
    int pid;
    std::string file;
  };

  // The campaign's side.
  llvm::Error create(const CheckOptions &options) const;
  /// Publishes the known symptoms of `batch`.
  llvm::Error shareSymptoms(const Batch &batch) const;
  llvm::Expected<std::vector<BatchResult>> takeReports() const;
  llvm::Expected<std::vector<Attempt>> attempts() const;

  // A target's side.
  /// Also loads the campaign's plugins.
  llvm::Expected<CheckOptions> options() const;
  llvm::Expected<std::vector<KnownSymptom>> knownSymptoms() const;
  llvm::Error report(const BatchResult &result) const;
  llvm::Error beginAttempt(llvm::ArrayRef<uint8_t> input) const;
  void endAttempt() const;

private:
  llvm::Error write(const llvm::Twine &name, llvm::json::Value value) const;

  std::string folder;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_ENGINES_EXCHANGEFOLDER_H
