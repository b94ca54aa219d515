#include "fuzzers/targets/Feedback.h"
#include "subjects/Subject.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace firfuzz {

// libFuzzer finds the counters by this section, and reads them as words.
alignas(64) [[gnu::section("__libfuzzer_extra_counters"),
              gnu::used]] uint8_t featureCounters[1 << 14];

/// The subjects that have had this input's program. Their later runs are on
/// what is left of it during triage.
static llvm::StringSet<> subjectsSeen;

static void note(const Twine &what) {
  SmallString<128> text;
  uint64_t hash = llvm::xxh3_64bits(what.toStringRef(text));
  featureCounters[hash % std::size(featureCounters)] = 1;
}

void noteProgram(ArrayRef<StringRef> features) {
  subjectsSeen.clear();
  for (StringRef feature : features) {
    note(feature);
    // The rewrite has a case for each kind of result in each of these places.
    if (feature.starts_with("result."))
      for (StringRef other : features)
        if (other.starts_with("call.") || other.starts_with("storage."))
          note(feature + other);
  }
}

/// How many ops of each name a module has. Only names are read, since a faulty
/// pass may leave operands dangling.
using Census = DenseMap<OperationName, int>;

static void count(ModuleOp module, int weight, Census &census) {
  module.walk([&](Operation *op) { census[op->getName()] += weight; });
}

/// A fold removes an op that has uses. Which of its operands are constants
/// tells its folds apart: `x + 0` from `1 + 2`.
static DenseSet<std::pair<OperationName, unsigned>> shapesIn(ModuleOp module) {
  DenseSet<std::pair<OperationName, unsigned>> shapes;
  module.walk([&](Operation *op) {
    unsigned constants = 0;
    for (Value operand : op->getOperands().take_front(3)) {
      Operation *source = operand.getDefiningOp();
      constants =
          2 * constants + (source && source->hasTrait<OpTrait::ConstantLike>());
    }
    if (!op->use_empty())
      shapes.insert({op->getName(), constants});
  });
  return shapes;
}

static LogicalResult watch(StringRef subject, const Transform &transform,
                           ModuleOp module) {
  if (!subjectsSeen.insert(subject).second)
    return transform(module);
  Census change;
  count(module, -1, change);
  auto shapes = shapesIn(module);
  if (failed(transform(module))) {
    note(subject + " refuses");
    return failure();
  }
  count(module, +1, change);
  for (auto [name, difference] : change)
    if (difference)
      note(subject + (difference > 0 ? "+" : "-") + name.getStringRef());
  for (auto [name, constants] : shapes)
    if (change[name] < 0)
      note(subject + " folds " + name.getStringRef() + Twine(constants));
  return success();
}

static void watchSubject(StringRef name, TransformFactory factory) {
  registerSubject(name,
                  [=](const Pipeline &pipeline,
                      MLIRContext &context) -> llvm::Expected<Transform> {
                    llvm::Expected<Transform> transform =
                        factory(pipeline, context);
                    if (!transform)
                      return transform;
                    return [name, transform = *transform](ModuleOp module) {
                      return watch(name, transform, module);
                    };
                  });
}

void watchSubjects() {
  watchSubject("upstream", upstreamTransform);
  watchSubject("ours", ownTransform);
}

} // namespace firfuzz
