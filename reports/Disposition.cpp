#include "reports/Disposition.h"
#include "support/JSON.h"

using namespace llvm;

namespace firfuzz {

static constexpr StringLiteral decisionNames[] = {
    "undecided", "unreported", "reported", "wontfix", "limit"};

StringRef nameOf(Decision decision) { return decisionNames[size_t(decision)]; }

static bool fromJSON(const json::Value &value, Decision &decision,
                     json::Path path) {
  return fromName(value, decisionNames, decision, path);
}

std::string Disposition::label() const {
  static constexpr StringLiteral labels[] = {"", "no report found", "reported",
                                             "will not be fixed", "limit"};
  return labels[size_t(decision)].str() + (isFixMerged ? ", fix merged" : "");
}

std::string Disposition::account() const {
  static constexpr StringLiteral openings[] = {
      "", "No earlier report was found. ", "", "This will not be fixed. ",
      "This is a known limit, and not a bug. "};
  std::string text = openings[size_t(decision)].str();
  if (!issue.empty() && issue != fix)
    text += "See " + issue + ". ";
  if (!fix.empty())
    text += (isFixMerged ? "A merged change should fix it: "
                         : "A proposed change should fix it: ") +
            fix + ". ";
  else if (isFixMerged)
    text += "A merged change should fix it. ";
  return StringRef(text + reason).trim().str();
}

void Disposition::addTo(json::Object &record) const {
  record["decision"] = nameOf(decision);
  record["issue"] = asUTF8(issue);
  record["fix"] = asUTF8(fix);
  record["fix_merged"] = isFixMerged;
  record["reason"] = asUTF8(reason);
}

bool Disposition::readFrom(const json::Value &record, json::Path path) {
  json::ObjectMapper object(record, path);
  return object && object.mapOptional("decision", decision) &&
         object.mapOptional("issue", issue) && object.mapOptional("fix", fix) &&
         object.mapOptional("fix_merged", isFixMerged) &&
         object.mapOptional("reason", reason);
}

} // namespace firfuzz
