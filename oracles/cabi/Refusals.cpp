// Finds out which kinds of value a target has, and which a compiler refuses.

#include "oracles/cabi/Job.h"

using namespace llvm;

namespace firfuzz::bindc {

bool CrossCaller::hasKind(Kind kind) const {
  switch (kind == Kind::Struct ? kind : Type{kind}.scalar().part) {
  case Kind::Int128:
    return target.hasInt128;
  case Kind::Extended:
    return target.hasExtended;
  case Kind::Quad:
    return !target.quad.empty();
  default:
    return true;
  }
}

Expected<std::string> CrossCaller::refusalOf(const Signature &probe) {
  std::string key = probe.str() + (probe.indirect ? "*" : "");
  if (!refusals.contains(key)) {
    Flags flags{"-O0"};
    Job job(*this, probe, flags);
    ProcessResult result = job.lower();
    if (Error error = job.takeError())
      return error;
    // A crash is no refusal, and is found when the signature is run.
    refusals[key] = result.succeeded() ? "" : resultOf(result).unknown;
  }
  return refusals[key];
}

static const Type smallStruct{Kind::Struct, {{Kind::Int32}}};
static const Signature structArgument{{smallStruct}},
    structResult{{}, smallStruct}, pointerCall{{{}}, {}, /*indirect=*/true};

/// Every Flang has the kinds before this one.
constexpr Kind firstUnusual = Kind::Int128;

static std::optional<Signature> probeOf(Kind kind) {
  if (kind < firstUnusual || kind >= Kind::Reference)
    return std::nullopt;
  return Signature{{{kind}}, Type{kind}};
}

Expected<std::string> CrossCaller::refusalOfParts(const Signature &signature) {
  std::vector<Signature> probes;
  if (any_of(signature.arguments, std::mem_fn(&Type::isStruct)))
    probes.push_back(structArgument);
  if (signature.result && signature.result->isStruct())
    probes.push_back(structResult);
  if (signature.indirect)
    probes.push_back(pointerCall);
  signature.holds([&](const Type &type) {
    if (std::optional<Signature> probe = probeOf(type.kind))
      probes.push_back(*probe);
    return false;
  });
  for (const Signature &probe : probes)
    if (Expected<std::string> refusal = refusalOf(probe);
        !refusal || !refusal->empty())
      return refusal;
  return "";
}

Expected<Palette> CrossCaller::palette(std::set<std::string> &lacks) {
  Error errors = Error::success();
  auto takes = [&](const Signature &probe) {
    std::string refusal;
    if (!errors)
      errors = refusalOf(probe).moveInto(refusal);
    if (!refusal.empty())
      lacks.insert(refusal);
    return refusal.empty();
  };
  Palette offered{.structArguments = takes(structArgument),
                  .structResults = takes(structResult),
                  .procedurePointers = takes(pointerCall)};
  for (const Scalar &scalar : allScalars()) {
    std::optional<Signature> probe = probeOf(scalar.kind);
    // Without a real kind there is no complex one.
    if (hasKind(scalar.kind) &&
        (scalar.part == scalar.kind ||
         is_contained(offered.kinds, scalar.part)) &&
        (!probe || takes(*probe)))
      offered.kinds.push_back(scalar.kind);
  }
  if (errors)
    return errors;
  return offered;
}

} // namespace firfuzz::bindc
