#include "fuzzers/suites/Mutants.h"
#include "generators/mutate/Mutations.h"
#include "ir/Symbols.h"
#include "ir/Verification.h"
#include "oracles/changes/SymbolGraph.h"
#include "reducer/mlir/Retype.h"
#include "support/Guard.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {

/// More would leave little of what made the seed worth having.
constexpr unsigned maxMutations = 4;
/// Most kinds of mutation have no site in a small program.
constexpr unsigned maxTries = 40;

static Type otherNumber(Type type, bool isFIR, Choices &choices) {
  Builder builder(type.getContext());
  if (isa<FloatType>(type))
    return choices.pick<Type>({builder.getF32Type(), builder.getF64Type(),
                               builder.getF16Type(), builder.getBF16Type(),
                               builder.getF80Type(), builder.getF128Type()});
  if (choices.oneIn(6))
    return builder.getIndexType();
  // Fortran has the first five.
  static constexpr unsigned widths[] = {8, 16, 32, 64, 128, 1, 3, 33};
  return builder.getIntegerType(
      choices.pick(ArrayRef(widths).take_front(isFIR ? 5 : 8)));
}

/// Replaces one type of number, or one extent of vectors, throughout.
static bool changeType(ModuleOp module, Choices &choices) {
  // The runtime's signatures are not the program's to choose.
  if (llvm::any_of(symbolsOf(module), isOfTheRuntime))
    return false;
  SetVector<Type> types = typesIn(module);
  auto choosable = llvm::filter_to_vector(types, [](Type type) {
    auto vector = dyn_cast<VectorType>(type);
    return type.isSignlessIntOrIndexOrFloat() || (vector && vector.getRank());
  });
  if (choosable.empty())
    return false;
  Type chosen = choices.pick(choosable);
  Retyping retyping;
  if (auto vector = dyn_cast<VectorType>(chosen)) {
    int64_t from = choices.pick(vector.getShape()), to = choices.between(1, 5);
    for (Type type : types)
      if (auto each = dyn_cast<VectorType>(type)) {
        SmallVector<int64_t> shape(each.getShape());
        llvm::replace(shape, from, to);
        retyping.types[each] = each.cloneWith(shape, each.getElementType());
      }
  } else {
    retyping.types[chosen] =
        otherNumber(chosen, mutate::holdsFIR(module), choices);
  }
  // A record's name stands for its fields.
  for (Type type : types)
    if (SetVector<Type> parts; isa<fir::RecordType>(type) &&
                               (collectTypes(type, parts), parts.count(chosen)))
      return false;
  return retyping.types[chosen] != chosen &&
         succeeded(retype(module, retyping));
}

static StringRef featureOf(StringRef mutation) {
  static llvm::StringSet<> features;
  return features.insert(("mutation." + mutation).str()).first->getKey();
}

Program mutantOf(OwningOpRef<ModuleOp> original,
                 function_ref<OwningOpRef<ModuleOp>()> donor, uint64_t seed) {
  Program program{std::move(original)};
  auto apply = [&](StringRef name, function_ref<bool(ModuleOp)> change) {
    ModuleOp mutant = program.module->clone();
    bool changed = false;
    // What a crash leaves half made is leaked.
    if (guarded([&] { changed = change(mutant); }))
      return false;
    OwningOpRef<ModuleOp> owner = mutant;
    if (!changed || !verificationFailures(mutant).empty())
      return false;
    program.module = std::move(owner);
    if (!name.empty())
      program.features.insert(featureOf(name));
    return true;
  };

  std::vector<uint8_t> bytes = randomBytes(seed);
  Choices choices(bytes);
  ArrayRef<Mutation> all = allMutations();
  unsigned left = choices.between(1, maxMutations);
  for (unsigned tries = 0; left && tries < maxTries; ++tries) {
    unsigned choice = choices.below(all.size() + 3);
    if (choice < all.size())
      left -= all[choice].hasSiteIn(*program.module) &&
              apply(all[choice].name, [&](ModuleOp module) {
                return all[choice].applyIn(module, choices);
              });
    else if (choice > all.size())
      left -= apply(
          "type", [&](ModuleOp module) { return changeType(module, choices); });
    else if (OwningOpRef<ModuleOp> other = donor())
      left -= apply("splice", [&](ModuleOp module) {
        return splice(module, *other, choices);
      });
  }
  apply("", [](ModuleOp module) {
    observeUnusedResults(module);
    return true;
  });
  return program;
}

} // namespace firfuzz
