#include "support/Diagnostics.h"

using namespace llvm;

namespace firfuzz {

StringRef errorIn(StringRef output) {
  for (StringRef marker : {"error: ", "LLVM ERROR: "})
    if (output.contains(marker))
      return errorIn(output.split(marker).second.split('\n').first);
  return output.trim().split('\n').first;
}

Failure failureOfMessage(FailureKind kind, StringRef message) {
  bool hasMessage = !message.empty();
  if (!hasMessage)
    message = "fails without a message";
  // What comes before is a line of Flang's source, which moves with releases.
  size_t todo = message.find("not yet implemented");
  // Dialect conversion says "failed to legalize" where a pass has slipped.
  bool isDeliberate =
      todo != StringRef::npos || (kind == FailureKind::Refusal && hasMessage &&
                                  !message.contains("failed to legalize"));
  return {.kind = kind,
          .cause = causeOfMessage(
              todo == StringRef::npos ? message : message.substr(todo)),
          .detail = message.str(),
          .mode = message.contains("out of memory") ? FailureMode::OutOfMemory
                  : isDeliberate                    ? FailureMode::Declined
                                                    : FailureMode::Plain};
}

} // namespace firfuzz
