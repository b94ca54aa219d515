#include "triage/Known.h"
#include "triage/Baseline.h"

using namespace llvm;

namespace firfuzz {

/// Whether `subject` is some build of LLVM.
static bool isRelease(StringRef subject) {
  return subject == "upstream" ||
         (subject != selfSubject && !runsInProcess(subject));
}

const Finding *findCause(ArrayRef<Finding> known, const Finding &found) {
  // The signature of another toolchain counts if it was derived on the packaged
  // LLVM, or if the baseline fails too.
  bool isShared = !all_of(found.signatures, [](StringRef signature) {
    return isUnpackaged(signature);
  }) || (!found.baseline.empty() && !found.regression);
  const Finding *match = nullptr;
  for (const Finding &other : known) {
    if (other.isSameAs(found))
      return &other;
    if (isShared && other.sharesSignature(found) && isRelease(other.subject) &&
        isRelease(found.subject))
      match = &other;
  }
  return match;
}

bool adoptAlias(Finding &found, ArrayRef<std::string> aliases,
                ArrayRef<Finding> known) {
  for (const std::string &alias : aliases) {
    found.signatures.push_back(alias);
    if (findCause(known, found))
      return true;
    found.signatures.pop_back();
  }
  return false;
}

Status statusOf(const Finding &found, const Finding *cause, bool wasFixed) {
  bool isOwn = cause && cause->subject == found.subject;
  if (wasFixed || (isOwn && cause->status == Status::Fixed))
    return Status::Regressed;
  // That the baseline is right is news, whatever else has had this bug.
  if (!cause || (found.regression && !(isOwn && cause->regression)))
    return Status::New;
  return Status::Known;
}

} // namespace firfuzz
