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

/// The fields of `record`, at any depth of objects, that were lost on the way
/// to `understood`. Writing them back keeps what another release has added.
llvm::json::Object unknownFieldsOf(const llvm::json::Value &record,
                                   const llvm::json::Value &understood);

/// Gives `object` those of `fields` that it lacks, at any depth.
void fillIn(llvm::json::Object &object, const llvm::json::Object &fields);

/// Whether a file cannot be read as JSON at all.
bool isDamaged(const llvm::Twine &path);

/// Reads what recordText() gave, and refuses a newer format.
llvm::Expected<llvm::json::Value> readRecord(const llvm::Twine &path);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_RECORD_H
