#include "tools/commands/Command.h"
#include "reports/JudgementText.h"
#include "llvm/Support/WithColor.h"

namespace firfuzz {

void printError(llvm::Error error) {
  llvm::outs().flush();
  llvm::WithColor::error(llvm::errs(), "firfuzz")
      << plainText(toString(std::move(error))) << '\n';
}

} // namespace firfuzz
