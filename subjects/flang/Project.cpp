#include "subjects/flang/Project.h"
#include "subjects/flang/Flang.h"
#include "support/Guard.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {

/// The source as Flang's parser gets it: preprocessed, with included files, in
/// lower case, and with no comments or continuation lines.
static std::string statementsOf(const FortranSource &source) {
  std::vector<std::string> command = flangCommand(linkedFlang(), source);
  append_values(command, "-E", "-Xflang", "-fno-reformat", source.file);
  auto result = expectedToOptional(
      runProcess(to_vector_of<StringRef>(command), hangLimit));
  return StringRef(result && result->succeeded() ? result->output : source.text)
      .lower();
}

void Project::File::scan(StringRef statement) {
  // Fixed form keeps no spaces.
  static const Regex use(
      "^use *(, *non_intrinsic *)?(::)? *([a-z0-9_]+) *(,|$)"),
      module("^module *([a-z0-9_]+)$"), program("^program *[a-z0-9_]+$"),
      submodule("^submodule *\\( *([a-z0-9_]+) *(: *([a-z0-9_]+) *)?\\) *"
                "([a-z0-9_]+)$"),
      procedure("^[^'\"]*(subroutine|function|entry) *([a-z0-9_]+)");
  SmallVector<StringRef> match;
  if (statement.starts_with("use") && use.match(statement, &match)) {
    used.push_back(match[3].str());
  } else if (statement.starts_with("mod") && module.match(statement, &match)) {
    modules.insert(match[1]);
  } else if (statement.starts_with("subm") &&
             submodule.match(statement, &match)) {
    extended.insert(match[1]);
    modules.insert((match[1] + ":" + match[4]).str());
    used.push_back(match[3].empty() ? match[1].str()
                                    : (match[1] + ":" + match[3]).str());
  } else if (statement.starts_with("prog") && program.match(statement)) {
    isMain = true;
  } else if (any_of(std::array{"subroutine", "function", "entry"},
                    [&](StringRef word) { return statement.contains(word); }) &&
             procedure.match(statement, &match)) {
    procedures.insert(match[2]);
  }
  auto isInName = [](char c) { return isAlnum(c) || c == '_'; };
  while (!(statement = statement.drop_until(isInName)).empty()) {
    StringRef word = statement.take_while(isInName);
    statement = statement.drop_front(word.size());
    words.insert(word);
    if (word.consume_front("call"))
      words.insert(word);
  }
}

Project::Project(ArrayRef<std::string> paths, StringRef flags) {
  if (count_if(paths, isFortran) < 2)
    return;
  for (const std::string &path : make_filter_range(paths, isFortran)) {
    std::optional<FortranSource> source =
        expectedToOptional(readFortran(path, flags));
    if (!source)
      continue;
    File &file = files.emplace_back(std::move(*source));
    for (std::string text = statementsOf(file.source);
         StringRef line : split(text, '\n'))
      for (StringRef statement : split(line, ';'))
        file.scan(statement.trim());
  }
}

/// Of several, the one whose path is most like the user's.
const Project::File *Project::definerOf(StringRef module,
                                        const File &user) const {
  auto nearness = [&](const File &file) -> ptrdiff_t {
    if (!file.modules.contains(module))
      return -1;
    const std::string &path = file.source.file;
    return std::ranges::mismatch(path, user.source.file).in1 - path.begin();
  };
  auto best = std::ranges::max_element(files, {}, nearness);
  return user.modules.contains(module) || nearness(*best) < 0 ? nullptr
                                                              : &*best;
}

void Project::add(const File &file, Files &seen, Files &order) const {
  if (!seen.insert(&file))
    return;
  for (const std::string &module : file.used)
    if (const File *definer = definerOf(module, file))
      add(*definer, seen, order);
  order.insert(&file);
}

/// Whether `file` has procedures that `others` may call without using it.
bool Project::links(const File &file, const Files &others) const {
  return !file.isMain && any_of(others, [&](const File *other) {
    return any_of(
               file.extended.keys(),
               [&](StringRef name) { return other->modules.contains(name); }) ||
           (file.modules.empty() &&
            any_of(file.procedures.keys(), [&](StringRef name) {
              return other->words.contains(name);
            }));
  });
}

std::vector<FortranSource> Project::needsOf(StringRef path) const {
  auto own =
      find_if(files, [&](auto &file) { return file.source.file == path; });
  if (own == files.end())
    return {};
  Files seen, order;
  add(*own, seen, order);
  for (size_t known = 0; own->isMain && known < order.size();) {
    known = order.size();
    for (const File &file : files)
      if (!seen.contains(&file) && links(file, order))
        add(file, seen, order);
  }
  std::vector<FortranSource> needs;
  for (const File *file : order)
    if (file != &*own)
      needs.push_back(file->source);
  return needs;
}

} // namespace firfuzz
