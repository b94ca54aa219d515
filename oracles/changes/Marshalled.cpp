#include "oracles/changes/Marshalled.h"
#include "oracles/changes/Interface.h"
#include "oracles/changes/ModulePair.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace firfuzz::semantics;
using llvm::formatv;

namespace firfuzz {

static constexpr StringRef byValue = "llvm.byval", byResult = "llvm.sret";

bool marshals(const Trial &trial) {
  return trial.modules && trial.modules->isMarshalled;
}

std::optional<Marshalling>
marshallingOf(const Trial &trial, CallSignature before, FunctionType after) {
  if (!before.type || !after)
    return std::nullopt;
  return Marshalling::between(trial.cache.get<Layouts>(trial.input),
                              before.after(trial.rewrite), after);
}

bool looksMarshalled(const Trial &trial) {
  return llvm::any_of(trial.modules->changed, [&](const SymbolPair &pair) {
    auto before = dyn_cast<func::FuncOp>(pair.before);
    // Any pass may fit such a function to its callers.
    if (!before || trial.modules->input.graph().isClosed(before))
      return false;
    std::optional<Marshalling> found =
        marshallingOf(trial, CallSignature::of(before),
                      cast<func::FuncOp>(pair.after).getFunctionType());
    return found && (found->result != Route::Unchanged ||
                     llvm::any_of(found->arguments, [](const Route &route) {
                       return route.way != Route::Unchanged;
                     }));
  });
}

DictionaryAttr attributesAt(Operation *op, StringRef list, size_t position) {
  auto all = op->getAttrOfType<ArrayAttr>(list);
  auto own = all && position < all.size()
                 ? dyn_cast<DictionaryAttr>(all[position])
                 : nullptr;
  return own ? own : DictionaryAttr::get(op->getContext());
}

/// Whether later passes go wrong if an argument loses it. Its name is only for
/// people.
static bool mustStay(StringRef name) {
  return affectsAbi(name) || name == fir::getTargetAttrName() ||
         name == fir::getOptionalAttrName() ||
         name == fir::getVolatileAttrName() ||
         name == fir::getAsynchronousAttrName();
}

/// The same, if one gains it.
static bool mustNotAppear(StringRef name) {
  return affectsAbi(name) || name == fir::getContiguousAttrName();
}

/// Whether a target may want a value of this type extended.
static bool isExtension(StringRef name, Type type) {
  return (name == "llvm.signext" || name == "llvm.zeroext") &&
         (isa<IntegerType, fir::LogicalType, fir::CharacterType>(type));
}

/// `isAllowed` says what a value may gain.
static std::optional<Failure> compare(DictionaryAttr before,
                                      DictionaryAttr after, const Twine &place,
                                      function_ref<bool(StringRef)> isAllowed) {
  auto misplaced = [&](StringRef verb, StringRef name) {
    return Failure{.kind = FailureKind::LostAttribute,
                   .cause = "does not keep an attribute with its argument",
                   .detail =
                       formatv("{0} {1} on {2}", verb, name, place.str())};
  };
  for (NamedAttribute attribute : before)
    if (StringRef name = attribute.getName();
        mustStay(name) && after.get(name) != attribute.getValue())
      return misplaced("loses", name);
  for (NamedAttribute attribute : after)
    if (StringRef name = attribute.getName();
        mustNotAppear(name) && !before.contains(name) && !isAllowed(name))
      return misplaced("gains", name);
  return std::nullopt;
}

/// The type in `byval` or `sret` says how many bytes are the callee's.
static std::optional<Failure> checkRoom(Layouts &layouts, DictionaryAttr own,
                                        StringRef name, Type value) try {
  auto stated = own.getAs<TypeAttr>(name);
  if (!stated || layouts.of(stated.getValue()).size >= layouts.of(value).size)
    return std::nullopt;
  return Failure{.kind = FailureKind::AbiMismatch,
                 .cause = "passes too few bytes in memory",
                 .detail = formatv("has {0} = {1} for a {2}", name,
                                   stated.getValue(), value)};
} catch (const Ending &) {
  // A type has no layout.
  return std::nullopt;
}

std::optional<Failure> findMisplacedAttribute(const Trial &trial,
                                              const Marshalling &marshalling,
                                              unsigned hiddenBuffers,
                                              Operation *before,
                                              Operation *after) {
  auto &[original, rewritten, routes, result] = marshalling;
  auto none = DictionaryAttr::get(before->getContext());
  for (auto [index, type] : llvm::enumerate(rewritten.getInputs())) {
    std::optional<unsigned> owner = marshalling.ownerOf(index);
    DictionaryAttr old = owner >= hiddenBuffers
                             ? attributesAt(before, "arg_attrs",
                                            *owner - hiddenBuffers)
                             : none,
                   now = attributesAt(after, "arg_attrs", index);
    bool isResult = index == 0 && result == Route::InMemory;
    StringRef inMemory = isResult ? byResult
                         : owner && routes[*owner].way == Route::InMemory
                             ? byValue
                             : StringRef();
    std::optional<Failure> failure =
        compare(old, now, "argument " + Twine(index), [&](StringRef name) {
          return name == inMemory || isExtension(name, type) ||
                 (name == "llvm.nest" &&
                  old.contains(fir::getHostAssocAttrName()));
        });
    if (!failure && !inMemory.empty())
      failure = checkRoom(trial.cache.get<Layouts>(trial.input), now, inMemory,
                          isResult ? original.getResult(0)
                                   : original.getInput(*owner));
    if (failure)
      return failure;
    // A direct call takes it from its callee.
    if (isResult && !now.contains(byResult) && !after->getAttr("callee"))
      return Failure{.kind = FailureKind::AbiMismatch,
                     .cause = "returns in memory without sret",
                     .detail = "has no llvm.sret on its result's buffer"};
  }
  // The verifier of a call does not count them, and its printer reads past
  // them.
  if (auto list = after->getAttrOfType<ArrayAttr>("arg_attrs");
      list && list.size() < rewritten.getNumInputs())
    return Failure{.kind = FailureKind::InvalidIR,
                   .cause = "has fewer lists of attributes than arguments",
                   .detail = formatv("has {0} arguments, and arg_attrs for {1}",
                                     rewritten.getNumInputs(), list.size())};
  for (auto [index, type] : llvm::enumerate(rewritten.getResults()))
    if (std::optional<Failure> failure = compare(
            attributesAt(before, "res_attrs", index),
            attributesAt(after, "res_attrs", index), "result " + Twine(index),
            [&](StringRef name) { return isExtension(name, type); }))
      return failure;
  return std::nullopt;
}

bool copyAlike(Operation *first, Operation *second, unsigned parameters) {
  return llvm::all_of(llvm::seq(parameters), [&](unsigned index) {
    return attributesAt(first, "arg_attrs", index).contains(byValue) ==
           attributesAt(second, "arg_attrs", index).contains(byValue);
  });
}

} // namespace firfuzz
