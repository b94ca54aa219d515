#include "fuzzers/Harness.h"
#include "llvm/Config/llvm-config.h"

namespace firfuzz {

Sighting ownFault(Witness witness, FailureKind kind, llvm::StringRef cause,
                  llvm::StringRef detail) {
  witness.failure = {
      .kind = kind, .cause = cause.str(), .detail = detail.str()};
  witness.reduced = std::exchange(witness.original, {});
  witness.command = "firfuzz replay .";
  return {Finding{.subject = selfSubject.str(),
                  .version = "LLVM " LLVM_VERSION_STRING,
                  .title = cause.str(),
                  .signatures = {witness.suite + ": " + cause.str()},
                  .witnesses = {std::move(witness)}}};
}

} // namespace firfuzz
