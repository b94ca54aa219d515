#include "tools/commands/Command.h"
#include "reports/JudgementText.h"
#include "llvm/Support/WithColor.h"

namespace firfuzz {

void printError(llvm::Error error) {
  llvm::outs().flush();
  llvm::WithColor::error(llvm::errs(), "firfuzz")
      << plainText(toString(std::move(error))) << '\n';
}

llvm::Expected<double> parseTime(llvm::StringRef text) {
  llvm::StringRef number = text;
  double unit = number.consume_back("h")   ? 3600
                : number.consume_back("m") ? 60
                                           : (number.consume_back("s"), 1);
  // Clocks count nanoseconds in 64 bits, which a billion seconds fit.
  double value;
  if (number.getAsDouble(value) || !(value > 0 && value * unit < 1e9))
    return llvm::createStringError(
        "'" + text + "' is not a time above zero: write 90s, 10m or 8h");
  return value * unit;
}

} // namespace firfuzz
