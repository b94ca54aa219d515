// What LLVM's JSON library lacks.

#ifndef FIRFUZZ_SUPPORT_JSON_H
#define FIRFUZZ_SUPPORT_JSON_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <string>
#include <vector>

namespace firfuzz {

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

/// Symbols and diagnostics can hold any bytes, and JSON only UTF-8.
std::string asUTF8(llvm::StringRef bytes);

/// Maps the enumerator whose name is at its position in `names`.
template <typename Enum>
bool fromName(const llvm::json::Value &value,
              llvm::ArrayRef<llvm::StringLiteral> names, Enum &result,
              llvm::json::Path path) {
  const auto *name = llvm::find(names, value.getAsString().value_or(""));
  if (name == names.end()) {
    path.report("unknown name");
    return false;
  }
  result = Enum(name - names.begin());
  return true;
}

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_JSON_H
