#include "generators/bindc/SignatureGenerator.h"

using namespace llvm;

namespace firfuzz::bindc {

/// One more value outweighs any change of kind, and an array its elements.
static uint64_t weightOf(const Type &type) {
  uint64_t one = 32 + unsigned(type.kind);
  for (const Type &member : type.members)
    one += weightOf(member);
  return type.extent ? (one + 1) * type.extent : one;
}

static uint64_t weightOf(const Signature &signature) {
  return sum_of(map_range(signature.arguments,
                          [](const Type &type) { return weightOf(type); })) +
         (signature.result ? weightOf(*signature.result) : 0) +
         signature.indirect;
}

static std::vector<Type> variantsOf(const Type &type);

/// `types` with a run of them gone, or with one changed.
static std::vector<std::vector<Type>> variantsOf(ArrayRef<Type> types) {
  std::vector<std::vector<Type>> lists;
  auto splice = [&](size_t from, size_t to, ArrayRef<Type> middle) {
    std::vector<Type> &list = lists.emplace_back(types.take_front(from));
    append_range(list, middle);
    append_range(list, types.drop_front(to));
  };
  splice(0, types.size() / 2, {});
  splice(types.size() / 2, types.size(), {});
  for (auto [i, type] : enumerate(types)) {
    lists.push_back({type});
    splice(i, i + 1, {});
    for (const Type &variant : variantsOf(type))
      splice(i, i + 1, variant);
    if (type.extent)
      splice(i, i + 1,
             std::vector<Type>(type.extent, {type.kind, type.members}));
    else if (type.isStruct() &&
             none_of(type.members, std::mem_fn(&Type::extent)))
      splice(i, i + 1, type.members);
  }
  for (Kind kind : {Kind::Int64, Kind::Double}) {
    erase(lists.emplace_back(types), Type{kind});
    lists.emplace_back(types.size(), Type{kind});
  }
  return lists;
}

static std::vector<Type> variantsOf(const Type &type) {
  std::vector<Type> variants;
  for (Kind kind : {Kind::Int64, Kind::Double})
    variants.push_back({kind, {}, type.extent});
  if (type.extent)
    for (unsigned extent : {0u, type.extent / 2, type.extent - 1})
      variants.push_back({type.kind, type.members, extent});
  if (!type.isStruct()) {
    variants.push_back({type.scalar().part, {}, type.extent});
    if (type.size() <= 4)
      variants.push_back({Kind::Int32, {}, type.extent});
    return variants;
  }
  for (const Type &member : type.members)
    variants.push_back({member.kind, member.members, type.extent});
  // Often only the size matters.
  for (Kind kind : {Kind::Int64, Kind::Double})
    for (size_t count : {1, 2, 3})
      variants.push_back(
          {Kind::Struct, std::vector<Type>(count, {kind}), type.extent});
  for (std::vector<Type> &members : variantsOf(type.members))
    if (!members.empty())
      variants.push_back({Kind::Struct, std::move(members), type.extent});
  return variants;
}

std::vector<Signature> simplerThan(const Signature &signature) {
  std::vector<Signature> simpler;
  uint64_t weight = weightOf(signature);
  auto add = [&](std::vector<Type> arguments, std::optional<Type> result,
                 bool indirect) {
    Signature candidate{std::move(arguments), std::move(result), indirect,
                        signature.only};
    if ((candidate.result || !candidate.arguments.empty()) &&
        weightOf(candidate) < weight && !is_contained(simpler, candidate))
      simpler.push_back(std::move(candidate));
  };
  // Several things go at once where they can, as each try costs a compilation.
  for (bool indirect : {false, signature.indirect}) {
    add({}, signature.result, indirect);
    add(signature.arguments, signature.result, indirect);
    add(signature.arguments, std::nullopt, indirect);
  }
  for (const Type &argument : signature.arguments)
    add({argument}, std::nullopt, /*indirect=*/false);
  for (std::vector<Type> &arguments : variantsOf(signature.arguments))
    add(std::move(arguments), signature.result, signature.indirect);
  if (signature.result)
    for (Type &result : variantsOf(*signature.result))
      add(signature.arguments, std::move(result), signature.indirect);
  // The text breaks ties, so that the order is the same everywhere.
  std::ranges::sort(simpler, {}, [](const Signature &each) {
    return std::pair(weightOf(each), each.str());
  });
  return simpler;
}

} // namespace firfuzz::bindc
