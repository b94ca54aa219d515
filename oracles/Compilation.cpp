#include "oracles/Compilation.h"
#include "ir/Parsing.h"

using namespace llvm;

namespace firfuzz {

Compilation::Compilation(const TestCase &test, const OracleOptions &settings,
                         ArrayRef<std::string> subjects, bool run)
    : source(*test.source), builder(source, settings,
                                    {.run = run,
                                     .fir = !all_of(subjects, isFlang),
                                     .target = test.target}),
      subjects(subjects) {}

Error Compilation::compile(mlir::MLIRContext &context) {
  for (StringRef name : subjects) {
    const Build &build = builder.stock(isFlang(name) ? name : linkedFlang());
    if (Error error = builder.takeError())
      return error;
    if (!build.rejection.empty() && !build.compiles && !source.checksItself)
      return createStringError(source.file + " does not compile:\n" +
                               StringRef(build.rejection).rtrim());
  }
  if (all_of(subjects, isFlang))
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
