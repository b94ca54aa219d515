#include "generators/arrays/Shrink.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace firfuzz::arrays {

/// So many small cases take about as long to compile as a program takes to
/// link.
constexpr size_t batchSize = 12;

namespace {

using Path = std::vector<std::string>;

/// Puts another choice in the place of one.
struct Edit {
  Path path;
  Choice replacement;
  /// Tells it from other edits of that place.
  std::string name;
  /// Whether the parts of the old choice stay.
  bool keepsParts = false;

  std::string key() const { return join(path, "/") + " " + name; }
  Choice appliedTo(Choice root) const {
    Choice *place = &root;
    for (const std::string &label : path)
      place = &(*place)[label];
    place->value = replacement.value;
    if (!keepsParts)
      place->parts = replacement.parts;
    return root;
  }
};

struct Candidate {
  Edit edit;
  Case result;
};

} // namespace

static void walk(const Choice &choice, Path &path,
                 function_ref<void(const Choice &, const Path &)> visit) {
  for (const Choice &part : choice.parts) {
    path.push_back(part.label);
    visit(part, path);
    walk(part, path, visit);
    path.pop_back();
  }
}

/// The body of a case whose only statement is this.
static Choice bodyOf(const Choice &statement) {
  Choice body;
  body["statement0"].value = statement.value;
  body["statement0"].parts = statement.parts;
  return body;
}

static std::vector<Edit> editsOf(const Choice &root) {
  std::vector<Edit> edits;
  Path start;
  walk(root, start, [&](const Choice &choice, const Path &path) {
    edits.push_back({path, {}, "gone"});
    for (unsigned value : choice.simpler)
      edits.push_back(
          {path, {.value = value}, utostr(value), /*keepsParts=*/true});
    if (choice.sort == Choice::Other)
      return;
    Path below;
    walk(choice, below, [&](const Choice &inner, const Path &rest) {
      if (inner.sort == choice.sort)
        edits.push_back({path, inner, join(rest, "/")});
    });
    Choice statement = choice;
    if (choice.sort == Choice::Expression) {
      statement = {.parts = choice.assignment};
      statement["x"].value = choice.value;
      statement["x"].parts = choice.parts;
    }
    edits.push_back({{"body"}, bodyOf(statement), "alone " + join(path, "/")});
  });
  return edits;
}

static auto rankOf(const Case &each) {
  return std::pair(each.choices.weight(), each.text.size());
}

Case shrink(Case best, CaseTest areInteresting,
            function_ref<bool(const Case &)> isEnough) {
  // An edit that has failed is tried again only when no other is left.
  StringSet<> failed, texts;
  bool hasChanged = false;
  // Edits that worked on the last best case, and may work together.
  std::vector<Edit> promising;
  while (!isEnough || !isEnough(best)) {
    std::vector<Candidate> batch;
    auto offer = [&](const Edit &edit, const Choice &choices) {
      std::optional<Case> result = Case::of(choices);
      if (result && rankOf(*result) < rankOf(best) &&
          !texts.contains(result->text))
        batch.push_back({edit, std::move(*result)});
    };
    Choice combined = best.choices;
    for (const Edit &edit : std::exchange(promising, {}))
      offer({.name = "several"}, combined = edit.appliedTo(combined));
    for (const Edit &edit : editsOf(best.choices))
      if (!failed.contains(edit.key()))
        offer(edit, edit.appliedTo(best.choices));
    llvm::sort(batch, [](const Candidate &first, const Candidate &second) {
      return std::pair(rankOf(first.result), first.edit.key()) <
             std::pair(rankOf(second.result), second.edit.key());
    });

    // A choice that makes no difference to the text needs no test.
    if (auto same = find_if(
            batch, [&](auto &each) { return each.result.text == best.text; });
        same != batch.end()) {
      best = std::move(same->result);
      continue;
    }
    StringSet<> taken;
    erase_if(batch, [&](const Candidate &each) {
      return taken.size() == batchSize ||
             !taken.insert(each.result.text).second;
    });
    if (batch.empty()) {
      if (!std::exchange(hasChanged, false))
        break;
      failed.clear();
      continue;
    }

    std::vector<Case> cases;
    for (const Candidate &each : batch)
      cases.push_back(each.result);
    bool isFirst = true;
    for (auto [each, works] : zip(batch, areInteresting(cases))) {
      if (!works) {
        failed.insert(each.edit.key());
        texts.insert(each.result.text);
      } else if (std::exchange(isFirst, false)) {
        best = std::move(each.result);
        hasChanged = true;
      } else if (!each.edit.path.empty()) {
        promising.push_back(std::move(each.edit));
      }
    }
  }
  return best;
}

} // namespace firfuzz::arrays
