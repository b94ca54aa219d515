// Catches MLIR's diagnostics, and turns them into failures.

#ifndef FIRFUZZ_SUPPORT_DIAGNOSTICS_H
#define FIRFUZZ_SUPPORT_DIAGNOSTICS_H

#include "support/Failure.h"
#include "mlir/IR/Diagnostics.h"
#include <string>

namespace firfuzz {

/// While it lives, keeps the first error of a context and drops the rest.
class FirstError {
public:
  explicit FirstError(mlir::MLIRContext *context)
      : handler(context, [this](mlir::Diagnostic &diagnostic) {
          if (message.empty() &&
              diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error) {
            message = diagnostic.str();
            location = diagnostic.getLocation();
          }
        }) {}

  /// Empty if there was no error.
  std::string message;
  mlir::LocationAttr location;

private:
  mlir::ScopedDiagnosticHandler handler;
};

/// The first error's message in a tool's output, or its first line if none.
llvm::StringRef errorIn(llvm::StringRef output);

/// A failure whose detail is a diagnostic, and whose cause follows from that.
Failure failureOfMessage(FailureKind kind, llvm::StringRef message);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_DIAGNOSTICS_H
