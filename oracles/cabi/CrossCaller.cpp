#include "oracles/cabi/CrossCaller.h"
#include "oracles/cabi/Job.h"
#include "runners/Runner.h"
#include "runners/process/Freestanding.h"
#include "subjects/Subject.h"
#include "subjects/flang/Flang.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz::bindc {

bool takesSignatures(StringRef subject) {
  return subject == "upstream" || subject == controlSubject || isFlang(subject);
}

CrossCaller::CrossCaller(StringRef subject, const Target &target)
    : subject(subject), target(target) {
  compiler =
      subject == controlSubject
          ? clangFor(target)
          : commandOf(Toolchain::of(isFlang(subject) ? subject : linkedFlang())
                          .tool(Toolchain::Flang),
                      target.compilerFlags());
}

CrossCaller &CrossCaller::of(StringRef subject, const Target &target) {
  static std::map<std::pair<std::string, const Target *>, CrossCaller> made;
  std::pair key(subject.str(), &target);
  if (!made.contains(key))
    made.emplace(key, CrossCaller(subject, target));
  return made.at(key);
}

std::vector<CommandLine> CrossCaller::commandsFor(StringRef fortran,
                                                  StringRef c,
                                                  const Flags &flags,
                                                  StringRef folder) const {
  std::string object = folder.str() + "/fortran.o",
              program = folder.str() + "/a.out";
  return {commandOf(compiler, flags, "-c", fortran, "-o", object),
          commandOf(clangFor(target), "-O1", freestandingLinkFlags, c, object,
                    "-o", program),
          Runner(target).commandFor(program)};
}

Expected<std::vector<CallResult>>
CrossCaller::run(ArrayRef<Signature> signatures, const Flags &flags) {
  std::vector<CallResult> results(signatures.size());
  std::string obstacle = Runner(target).obstacle();
  std::vector<size_t> open;
  for (auto [i, signature, result] : enumerate(signatures, results)) {
    result.unknown = obstacle;
    if (signature.holds([&](const Type &type) { return !hasKind(type.kind); }))
      result.unknown = "it has a type that C lacks on " + target.name().str();
    if (result.unknown.empty())
      open.push_back(i);
  }

  // A compiler that fails on one signature fails on the file. Then those go
  // whose parts it refuses, and the rest is halved until the culprit is alone.
  std::vector<std::vector<size_t>> groups{open};
  while (!groups.empty()) {
    std::vector<size_t> group = std::move(groups.back()), kept;
    groups.pop_back();
    if (group.empty())
      continue;
    auto chosen = map_to_vector(group, [&](size_t i) { return signatures[i]; });
    Job job(*this, chosen, flags);
    ProcessResult failed;
    std::optional<std::vector<CallResult>> judged = job.judge(failed);
    if (Error error = job.takeError())
      return error;
    if (!judged && group.size() == 1)
      judged = {resultOf(failed)};
    if (judged) {
      for (auto [i, result] : zip(group, *judged))
        results[i] = std::move(result);
      continue;
    }
    for (size_t i : group) {
      if (Error error =
              refusalOfParts(signatures[i]).moveInto(results[i].unknown))
        return error;
      if (results[i].unknown.empty())
        kept.push_back(i);
    }
    size_t half = kept.size() == group.size() ? kept.size() / 2 : 0;
    groups.push_back(ArrayRef(kept).take_front(half));
    groups.push_back(ArrayRef(kept).drop_front(half));
  }
  return results;
}

Expected<CallResult> CrossCaller::run(const Example &example,
                                      const Flags &flags) {
  if (std::string obstacle = Runner(target).obstacle(); !obstacle.empty())
    return CallResult{.unknown = obstacle};
  Job job(*this, {}, flags);
  CallResult result = job.judge(example);
  if (Error error = job.takeError())
    return error;
  return result;
}

Example exampleOf(const Signature &signature, const Target &target,
                  const Flags &flags) {
  Sources sources(signature, target);
  // The heading tells one witness from another, as in the suite `fortran`.
  return {"! case 1: " + join(signature.features(), " ") + "\n" +
              sources.fortran() + flagsDirective.str() + " " +
              join(commandOf(target.compilerFlags(), flags), " ") + "\n",
          sources.c(/*alone=*/true)};
}

} // namespace firfuzz::bindc
