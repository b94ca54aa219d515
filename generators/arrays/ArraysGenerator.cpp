#include "generators/arrays/ArraysGenerator.h"
#include "generators/arrays/Builder.h"

using namespace llvm;

namespace firfuzz::arrays {

/// Enough to make the start of a compiler and a link cheap. An exit status has
/// to hold the number.
constexpr size_t maxCases = 48;
/// A larger case takes long to compile, and finds no more for that.
constexpr size_t maxCharacters = 2200;

constexpr StringLiteral heading = "! arrays case ";

static std::optional<Case> build(const Choice *given, uint64_t seed) {
  Case made;
  Drawing drawing{seed};
  std::optional<std::string> source =
      Builder({given, made.choices, drawing}).build();
  if (!source)
    return std::nullopt;
  made.choices.prune();
  made.features = std::move(drawing.features);
  made.text = std::move(*source);
  return made;
}

std::optional<Case> Case::of(const Choice &choices) {
  return build(&choices, 0);
}

Case Case::draw(uint64_t seed) {
  for (std::mt19937_64 others(seed);; seed = others())
    if (std::optional<Case> drawn = build(nullptr, seed);
        drawn && drawn->text.size() <= maxCharacters)
      return std::move(*drawn);
}

CaseFile generateFile(Choices &choices) {
  CaseFile file;
  auto offer = [&](unsigned oneIn, StringRef flag) {
    if (choices.oneIn(oneIn))
      file.flags.push_back(flag.str());
  };
  StringRef level = choices.pick<StringRef>(
      {"", "-O2", "-O2", "-O2", "-O2", "-O1", "-O3", "-O3"});
  if (!level.empty())
    file.flags.push_back(level.str());
  offer(3, "-fstack-arrays");
  offer(3, "-fversion-loops-for-stride");
  offer(5, "-frepack-arrays");
  if (is_contained(file.flags, "-frepack-arrays"))
    offer(2, "-frepack-arrays-contiguity=whole");
  offer(32, "-mllvm -inline-all");
  offer(12, "-mllvm -fdynamic-heap-array");
  offer(12, "-fwrapv");
  if (!choices.oneIn(6) && !level.empty())
    file.flags.push_back(withoutBackEnd.str());
  do
    file.cases.push_back(Case::draw(choices.bytes(8)));
  while (!choices.exhausted() && file.cases.size() < maxCases);
  return file;
}

std::string writeProgram(ArrayRef<Case> cases, const Flags &flags) {
  std::string source;
  if (!flags.empty())
    source = "!firfuzz-flags: " + join(flags, " ") + "\n";
  Scope main;
  for (auto [i, each] : enumerate(cases)) {
    std::string number = std::to_string(i + 1);
    source += text("{0}{1}: {2}\n", heading, number, join(each.features, " "));
    source += join(split(each.text, caseNumber), number);
    main.declarations += text("use m{0}, only: case{0}", number);
    main.statements +=
        text(cases.size() == 1 ? "call case{0}"
                               : "if (only == 0 .or. only == {0}) call case{0}",
             number);
  }
  if (cases.size() > 1)
    main.declarations += {"character(8) :: argument", "integer :: only",
                          "call get_command_argument(1, argument)",
                          "read (argument, '(i8)') only"};
  return source + main.close("program main", "program").layOut();
}

size_t caseAtLine(StringRef source, size_t line) {
  size_t count = 0;
  for (StringRef each : split(source, '\n'))
    if (line && line--)
      count += each.starts_with(heading);
  return std::max<size_t>(count, 1) - 1;
}

std::vector<StringRef> featuresIn(StringRef source) {
  SmallVector<StringRef> words;
  SplitString(source.split(heading).second.split('\n').first.split(':').second,
              words);
  return {words.begin(), words.end()};
}

} // namespace firfuzz::arrays
