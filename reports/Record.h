// The JSON files of a campaign's folder, which carry the version of its format.

#ifndef FIRFUZZ_REPORTS_RECORD_H
#define FIRFUZZ_REPORTS_RECORD_H

#include "support/JSON.h"

namespace firfuzz {

/// Raise it when older releases would misread a folder. Adding a field or a
/// file does not call for that.
constexpr int formatVersion = 1;

/// `object` with the format's version, as the text of a file.
std::string recordText(llvm::json::Object object);

/// Whether a file cannot be read as JSON at all.
bool isDamaged(const llvm::Twine &path);

/// Reads what recordText() gave, and refuses a newer format.
llvm::Expected<llvm::json::Value> readRecord(const llvm::Twine &path);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_RECORD_H
