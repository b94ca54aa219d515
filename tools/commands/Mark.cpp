#include "tools/commands/Mark.h"
#include "reports/Store.h"
#include "support/Files.h"

using namespace llvm;

namespace firfuzz {

static bool isURL(StringRef text) {
  return (text.consume_front("https://") || text.consume_front("http://")) &&
         !text.empty() && text.find_first_of(" \t\n<>\"") == StringRef::npos;
}

static void apply(const MarkCommand &mark, Disposition &marks) {
  if (mark.clear || mark.unreported)
    marks = {mark.unreported ? Decision::Unreported : Decision::Undecided};
  if ((mark.issue || mark.fix || mark.merged) &&
      marks.decision != Decision::Reported) {
    marks.decision = Decision::Reported;
    marks.reason.clear();
  }
  if (mark.wontfix || mark.limit)
    marks.decision = mark.wontfix ? Decision::WontFix : Decision::Limit;
  marks.issue = mark.issue.value_or(marks.issue);
  marks.fix = mark.fix.value_or(marks.fix);
  marks.isFixMerged |= mark.merged;
  for (const auto &reason : {mark.wontfix, mark.limit, mark.note})
    marks.reason = reason.value_or(marks.reason);
}

CommandResult MarkCommand::run() const {
  if (!(issue || fix || merged || unreported || clear || wontfix || limit ||
        note))
    return createStringError(
        "say what to record, as with --issue URL or --wontfix WHY");
  for (const auto &url : {issue, fix})
    if (url && !isURL(*url))
      return createStringError("'" + *url +
                               "' is not a URL: it must start with https://");
  for (const auto &reason : {wontfix, limit})
    if (reason && StringRef(*reason).trim().empty())
      return createStringError("the reason is empty");

  Expected<Finding> marked = Store::amend(path, [&](Finding &finding) {
    apply(*this, finding.disposition);
    if (countsAsNew(finding.status) && finding.disposition.isSettled())
      finding.status = Status::Known;
  });
  if (!marked)
    return marked.takeError();
  std::string account = marked->disposition.account();
  outs() << displayable(marked->id + ": " +
                        (account.empty() ? "undecided" : account))
         << '\n';
  return ExitStatus::Success;
}

} // namespace firfuzz
