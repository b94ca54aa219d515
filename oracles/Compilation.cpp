#include "oracles/Compilation.h"
#include "ir/Parsing.h"
#include "subjects/PassContract.h"

using namespace llvm;

namespace firfuzz {

Compilation::Compilation(const TestCase &test, const OracleOptions &settings,
                         ArrayRef<std::string> subjects, bool run)
    : source(*test.source),
      builder(source, settings,
              {.run = run,
               .fir = test.passes != flangPasses && !all_of(subjects, isFlang),
               .target = test.target}),
      subjects(subjects), isStepwise(test.passes == flangPasses) {}

Compiler Compilation::compilerOf(StringRef subject) const {
  return {(isFlang(subject) ? subject : linkedFlang()).str(), source.flags()};
}

Error Compilation::compile(mlir::MLIRContext &context) {
  for (StringRef name : subjects) {
    if (isStepwise)
      builder.dumpsOf(compilerOf(name));
    const Build &build = builder.stock(compilerOf(name).flang);
    if (Error error = builder.takeError())
      return error;
    if (!build.rejection.empty() && !build.compiles && !source.checksItself)
      return createStringError(source.file + " does not compile:\n" +
                               StringRef(build.rejection).rtrim());
  }
  if (isStepwise || all_of(subjects, isFlang))
    return Error::success();
  fir = builder.fir();
  if (fir.empty())
    whyNoModule =
        builder.stock().failure()
            ? "the fault lies elsewhere in Flang, which fails before the pass"
            : "with these flags, Flang does not reach the pass";
  else if (Error error =
               parseSource({"Flang's FIR", fir}, context).moveInto(module))
    whyNoModule = toString(std::move(error));
  return Error::success();
}

} // namespace firfuzz
