#include "semantics/refinement/Evaluation.h"
#include "semantics/refinement/Arbitrary.h"
#include "semantics/refinement/Description.h"
#include "semantics/refinement/Run.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using llvm::formatv;

namespace firfuzz::semantics {

static std::optional<APInt> parseNumber(StringRef text, unsigned width,
                                        const llvm::fltSemantics *format) {
  if (text == "true" || text == "false")
    return format ? std::nullopt : std::optional(APInt(width, text == "true"));
  // As in MLIR, a float in hexadecimal is its bits.
  if (format && !text.starts_with("0x")) {
    APFloat real(*format);
    if (llvm::errorToBool(
            real.convertFromString(text, APFloat::rmNearestTiesToEven)
                .takeError()))
      return std::nullopt;
    return real.bitcastToAPInt();
  }
  bool negative = text.consume_front("-");
  unsigned radix = text.consume_front("0x") ? 16 : 10;
  APInt value;
  if (text.getAsInteger(radix, value))
    return std::nullopt;
  value = value.zext(value.getBitWidth() + 1);
  if (negative)
    value.negate();
  if (negative ? !value.isSignedIntN(width) : !value.isIntN(width))
    return std::nullopt;
  return value.sextOrTrunc(width);
}

namespace {

/// Gives the numbers of one argument after another, and then zeros.
class TypedSource : public InputSource {
public:
  void begin(StringRef argument) {
    words.clear();
    llvm::SplitString(argument, words, ", []{}");
    wanted = 0;
    hasExtent = false;
  }

  Term number(Key, unsigned width, const llvm::fltSemantics *format) override {
    if (wanted++ >= words.size())
      return Term::zero(width);
    StringRef word = words[wanted - 1];
    std::optional<APInt> value = parseNumber(word, width, format);
    if (!value && problem.empty())
      problem = formatv("'{0}' is no {1} of {2} bits", word,
                        format ? "float" : "integer", width);
    return Term(value.value_or(APInt(width, 0)));
  }
  /// The first dynamic extent or length is the count of the numbers.
  Term small(Key key, unsigned width, int low, int) override {
    if (width == 1)
      return number(key, 1, nullptr);
    bool isCount = low == 0 && !std::exchange(hasExtent, true);
    return Term::constant(width, isCount ? words.size() : 1);
  }
  Term likely(Key) override { return Term::boolean(!words.empty()); }
  unsigned choose(Key, unsigned) override { return 0; }

  SmallVector<StringRef> words;
  size_t wanted = 0;
  bool hasExtent = false;
  std::string problem;
};

} // namespace

static llvm::Error addArgument(Scenario &scenario, TypedSource &source,
                               func::FuncOp function, StringRef text) {
  unsigned index = scenario.arguments.size();
  source.begin(text);
  size_t next = scenario.blockCount();
  scenario.arguments.push_back(Arbitrary::argument(scenario, function, index));
  // Pointers are null once the numbers have run out, which ends a linked list.
  bool takesAny = false;
  for (; next < scenario.blockCount() && source.wanted < source.words.size();
       ++next) {
    const Origin &origin = scenario.originOf(sharedBlock(next));
    takesAny |= origin.guessedSize || source.hasExtent;
    if (origin.kind <= BlockKind::Borrowed)
      (void)scenario.contents(sharedBlock(next), 0);
  }
  if (source.problem.empty() &&
      (takesAny ? source.wanted < source.words.size()
                : source.wanted != source.words.size()))
    source.problem =
        formatv("it takes {0} number{1}, not {2}", source.wanted,
                source.wanted == 1 ? "" : "s", source.words.size());
  source.begin("");
  if (source.problem.empty())
    return llvm::Error::success();
  return llvm::createStringError(
      formatv("argument {0}: {1}", index, source.problem));
}

static std::string describeEvent(Scenario &scenario, const Event &event) {
  SmallVector<std::string> values;
  for (auto [type, datum] : llvm::zip(event.types, event.values))
    values.push_back(describeValue(scenario, type, datum, &event.reached));
  std::string name = event.kind == Event::VolatileLoad    ? "volatile load "
                     : event.kind == Event::VolatileStore ? "volatile store "
                     : event.callee.name
                         ? "external @" + event.callee.name.str()
                         : "external call ";
  return name + "(" + llvm::join(values, ", ") + ")\n";
}

static std::string describeReturn(Run &run) {
  std::string text;
  auto describe = [&](Type type, const Datum &datum) {
    return describeValue(run.scenario, type, datum, &run.outcome.memory) + "\n";
  };
  for (auto [type, datum] :
       llvm::zip(run.signature.getResults(), run.outcome.results))
    text += describe(type, datum);
  for (auto [index, type, datum] :
       llvm::enumerate(run.signature.getInputs(), run.scenario.arguments))
    if (std::string after = describe(type, datum);
        after != describeValue(run.scenario, type, datum) + "\n")
      text += formatv("%arg{0} = {1}", index, after);
  return text;
}

llvm::Expected<Evaluation> evaluate(func::FuncOp function,
                                    ArrayRef<std::string> arguments,
                                    const Bounds &bounds,
                                    function_ref<void(Run &)> onDefinedRun) {
  if (arguments.size() != function.getNumArguments())
    return llvm::createStringError(
        formatv("@{0} takes {1} argument{2}, not {3}", function.getSymName(),
                function.getNumArguments(),
                function.getNumArguments() == 1 ? "" : "s", arguments.size()));
  auto module = function->getParentOfType<ModuleOp>();
  LoadedModule program(module);
  Layouts layouts(module);
  TypedSource source;
  Run run(program, layouts, bounds, function, source);
  run.scenario.fromInitializers = run.scenario.inertCalls = true;

  std::optional<Ending> ending;
  std::string text;
  try {
    for (const std::string &argument : arguments)
      if (llvm::Error error =
              addArgument(run.scenario, source, function, argument))
        return std::move(error);
    ending = run.runInput();
    run.scenario.cells.allow(bounds.memory);
    for (const Event &event : run.outcome.events)
      text += describeEvent(run.scenario, event);
    if (!ending && onDefinedRun)
      onDefinedRun(run);
    if (!ending)
      return Evaluation{
          Evaluation::Defined,
          text + (run.outcome.exited ? "exited\n" : describeReturn(run))};
  } catch (Ending &thrown) {
    ending = std::move(thrown);
  }
  if (ending->kind == Ending::Undefined)
    return Evaluation{Evaluation::Undefined,
                      text + "undefined: " + ending->cause + " at " +
                          ending->detail + "\n"};
  return Evaluation{Evaluation::Unknown,
                    text + "unknown: " +
                        (ending->kind == Ending::Cut ? "beyond the bound: "
                                                     : "no semantics for ") +
                        ending->cause + "\n"};
}

} // namespace firfuzz::semantics
