#include "subjects/TestCase.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

std::string TestCase::text() const {
  return source ? source->text : printed(ModuleOp(module));
}

unsigned TestCase::size() const {
  if (source)
    return llvm::count(source->text, '\n');
  unsigned count = 0;
  ModuleOp(module).getBody()->walk([&](Operation *) { ++count; });
  return count;
}

ParsedCase::ParsedCase(StringRef passes)
    : TestCase{.passes = passes.str()}, ownContext(createContext()) {}

ParsedCase::ParsedCase(FortranSource source, StringRef passes)
    : ParsedCase(passes) {
  this->source = std::move(source);
}

Expected<ParsedCase> ParsedCase::of(const ModuleText &text, StringRef passes) {
  return parse(ParsedCase(passes), text);
}

Expected<ParsedCase> ParsedCase::parse(ParsedCase test,
                                       const ModuleText &text) {
  if (Error error = parseSource(text, test.context()).moveInto(test.ownModule))
    return error;
  test.module = *test.ownModule;
  return test;
}

Expected<ParsedCase> ParsedCase::ofStored(StringRef program, Language language,
                                          StringRef passes) {
  std::string file = language == Language::IR ? "reduced.mlir" : "reduced.f90";
  program.consume_front("\xEF\xBB\xBF");
  StringRef comment = language == Language::IR ? "//" : "!";
  if (llvm::all_of(llvm::split(program, '\n'), [&](StringRef line) {
        return line.trim().empty() || line.trim().starts_with(comment);
      }))
    return llvm::createStringError(file + ": the file is empty");
  if (language == Language::Fortran)
    return ParsedCase({file, program.str(), /*checksItself=*/true}, passes);
  // It was read once, with whatever options that took.
  ParsedCase test(passes);
  test.context().allowUnregisteredDialects();
  return parse(std::move(test), {file, program.str()});
}

Expected<ParsedCase> readCase(StringRef path, StringRef passes,
                              StringRef flags) {
  if (isFortran(path)) {
    Expected<FortranSource> source = readFortran(path, flags);
    if (!source)
      return source.takeError();
    return ParsedCase(std::move(*source), passes);
  }
  Expected<ModuleText> text = readSource(path);
  if (!text)
    return text.takeError();
  return ParsedCase::of(*text, passes);
}

Error readCases(StringRef path, StringRef passes, StringRef flags,
                function_ref<Error(ParsedCase &)> visit) {
  auto take = [&](Expected<ParsedCase> test) {
    return test ? visit(*test) : test.takeError();
  };
  if (isFortran(path))
    return take(readCase(path, passes, flags));
  Expected<std::vector<ModuleText>> texts = readSources(path);
  if (!texts)
    return texts.takeError();
  for (const ModuleText &text : *texts)
    if (Error error = take(ParsedCase::of(text, passes)))
      return error;
  return Error::success();
}

} // namespace firfuzz
