// A campaign's results for people and for CI systems. Each depends on the
// results alone, so writing it again changes nothing.

#ifndef FIRFUZZ_REPORTS_REPORTS_H
#define FIRFUZZ_REPORTS_REPORTS_H

#include "reports/Results.h"

namespace firfuzz {

/// One page that needs no other file and runs no script.
std::string htmlReport(const Results &results);

/// A test case for each finding: new ones fail, known ones are skipped and
/// fixed ones pass.
std::string junitReport(const Results &results);

/// SARIF 2.1.0, with paths from the campaign's folder.
std::string sarifReport(const Results &results);

/// The list of findings for a terminal.
std::string textReport(const Results &results);

/// Renders a Mustache template, which escapes `data` for HTML and XML.
std::string render(llvm::StringRef source, const llvm::json::Value &data);

/// Rows of cells as aligned columns.
std::string formatTable(llvm::ArrayRef<std::vector<std::string>> rows);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_REPORTS_H
