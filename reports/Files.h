// Reads and writes the files of a campaign's folder. Errors name the file.

#ifndef FIRFUZZ_REPORTS_FILES_H
#define FIRFUZZ_REPORTS_FILES_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <string>
#include <vector>

namespace firfuzz {

/// Raise it when older releases would misread a folder. Adding a field or a
/// file does not call for that.
constexpr int formatVersion = 1;

llvm::Expected<std::string> readFile(const llvm::Twine &path);

/// With `durable`, the contents also survive a loss of power.
llvm::Error writeFile(const llvm::Twine &path, llvm::StringRef contents,
                      bool durable = false);

llvm::Error makeFolder(const llvm::Twine &path);

/// The sorted paths in a folder, but for hidden ones. A folder that does not
/// exist has none.
llvm::Expected<std::vector<std::string>> listFolder(const llvm::Twine &path);

/// The contents of the files among those, in that order. Anything that is not
/// a folder has none.
llvm::Expected<std::vector<std::string>> readFiles(const llvm::Twine &folder);

/// `object` with the format's version, as the text of a file.
std::string recordText(llvm::json::Object object);

/// Reads what recordText() gave, and refuses a newer format.
llvm::Expected<llvm::json::Value> readRecord(const llvm::Twine &path);

/// Converts `value`, which came from the file or process named `source`.
template <typename T>
llvm::Expected<T> decode(llvm::Expected<llvm::json::Value> value,
                         const llvm::Twine &source) {
  if (!value)
    return value.takeError();
  T result;
  llvm::json::Path::Root root;
  if (!fromJSON(*value, result, root))
    return llvm::createFileError(source, root.getError());
  return result;
}

/// What json::Value's constructor for maps would do, if it compiled.
template <typename T>
llvm::json::Value objectOf(const std::map<std::string, T> &map) {
  llvm::json::Object object;
  for (const auto &[key, value] : map)
    if constexpr (requires { typename T::mapped_type; })
      object[key] = objectOf(value);
    else
      object[key] = value;
  return object;
}

/// Maps bytes that JSON holds as hexadecimal text. They may be absent.
bool mapBytes(llvm::json::ObjectMapper &object, llvm::StringLiteral name,
              std::vector<uint8_t> &bytes);

/// `text` as valid UTF-8 with no control character but tab and newline, which
/// is what JSON, XML and terminals can all take.
std::string displayable(llvm::StringRef text);

/// `digits` hexadecimal digits, at most 40, of a hash that never changes.
std::string digest(llvm::StringRef contents, unsigned digits);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_FILES_H
