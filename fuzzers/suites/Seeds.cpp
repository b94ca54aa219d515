#include "fuzzers/suites/Seeds.h"
#include "generators/mutate/Mutate.h"
#include "ir/Parsing.h"
#include "ir/Verification.h"
#include "support/Files.h"
#include "support/Guard.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using mlir::ModuleOp;

namespace firfuzz {

/// No engine would come by it.
constexpr StringLiteral mark = "firfuzz holds IR\n";
constexpr size_t choicesSize = 64;
/// More would leave little of what made the seed worth having.
constexpr unsigned maxMutations = 4;

bool holdsProgram(ArrayRef<uint8_t> input) {
  return input.size() > mark.size() + choicesSize &&
         toStringRef(input).starts_with(mark);
}

ArrayRef<uint8_t> choicesOf(ArrayRef<uint8_t> input) {
  return input.slice(mark.size(), choicesSize);
}

Bytes withOtherMutations(ArrayRef<uint8_t> input, uint64_t seed) {
  Bytes other = input.vec();
  std::copy_n(randomBytes(seed).begin(), choicesSize,
              other.begin() + mark.size());
  return other;
}

mlir::OwningOpRef<ModuleOp> mutantOf(ArrayRef<uint8_t> input,
                                     mlir::MLIRContext &context) {
  auto module = expectedToOptional(parseSource(
      {"seed", toStringRef(input).drop_front(mark.size() + choicesSize).str()},
      context));
  if (!module)
    return nullptr;
  Choices choices(choicesOf(input).drop_front(Suite::headerSize));
  uint8_t first = choices.byte();
  for (unsigned count = first ? 1 + first % maxMutations : 0; count; --count) {
    ModuleOp mutant = (*module)->clone();
    // What a crash leaves half made is leaked.
    if (guarded([&] { mutateOnce(mutant, choices); }))
      continue;
    mlir::OwningOpRef<ModuleOp> owner = mutant;
    if (verificationFailures(mutant).empty())
      *module = std::move(owner);
  }
  return std::move(*module);
}

static bool isIR(StringRef path) {
  return is_contained({".mlir", ".fir"}, sys::path::extension(path));
}

Expected<std::vector<std::string>> readSeeds(StringRef folder,
                                             const Suite &suite) {
  std::vector<std::string> paths, own, seeds;
  if (Error error = listFolder(folder).moveInto(paths))
    return error;
  erase_if(paths, std::not_fn(isIR));
  if (sys::fs::is_directory(folder + "/" + suite.name))
    if (Error error = listFolder(folder + "/" + suite.name).moveInto(own))
      return error;
  append_range(paths, own);

  auto addProgram = [&](ParsedCase &test) {
    for (size_t pipeline = 0; pipeline < suite.pipelines.size(); ++pipeline) {
      std::string choices(choicesSize, 0);
      choices[0] = pipeline;
      seeds.push_back(mark.str() + choices + test.text());
    }
    return Error::success();
  };
  for (const std::string &path : paths) {
    if (!sys::fs::is_regular_file(path) ||
        (isIR(path) && (!suite.generate || suite.pipelines.front().empty())))
      continue;
    if (Error error = isIR(path)
                          ? readCases(path, "", "", addProgram)
                          : readFile(path).moveInto(seeds.emplace_back()))
      return error;
  }
  return seeds;
}

} // namespace firfuzz
