#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA1.h"
#include <unistd.h>

using namespace llvm;

namespace firfuzz {

Expected<std::string> readFile(const Twine &path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

Error writeFile(const Twine &path, StringRef contents, bool durable) {
  int descriptor;
  if (std::error_code error = sys::fs::openFileForWrite(path, descriptor))
    return createFileError(path, error);
  raw_fd_ostream file(descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  file << contents;
  std::error_code error;
  if (durable && fsync(descriptor) != 0)
    error = errnoAsErrorCode();
  file.close();
  if (file.has_error())
    error = file.error();
  file.clear_error();
  return error ? createFileError(path, error) : Error::success();
}

Error makeFolder(const Twine &path) {
  std::error_code error = sys::fs::create_directories(path);
  if (!error && !sys::fs::is_directory(path))
    error = std::make_error_code(std::errc::not_a_directory);
  return error ? createFileError(path, error) : Error::success();
}

// Once its file is replaced, the system no longer says where a program is.
static const std::string program = sys::fs::getMainExecutable(nullptr, nullptr);

std::string besideProgram(const Twine &path) {
  return (sys::path::parent_path(program) + "/" + path).str();
}

Expected<std::vector<std::string>> listFolder(const Twine &path) {
  std::vector<std::string> paths;
  std::error_code error;
  for (sys::fs::directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error))
    if (!sys::path::filename(entry->path()).starts_with("."))
      paths.push_back(entry->path());
  if (error && error != std::errc::no_such_file_or_directory)
    return createFileError(path, error);
  sort(paths);
  return paths;
}

Expected<std::vector<std::string>> readFiles(const Twine &folder) {
  std::vector<std::string> paths, contents;
  if (sys::fs::is_directory(folder))
    if (Error error = listFolder(folder).moveInto(paths))
      return error;
  for (const std::string &path : paths)
    if (sys::fs::is_regular_file(path))
      if (Error error = readFile(path).moveInto(contents.emplace_back()))
        return error;
  return contents;
}

std::string displayable(StringRef text) {
  std::string result = asUTF8(text);
  std::erase(result, '\r');
  for (char &c : result)
    if (uint8_t(c) < ' ' && c != '\t' && c != '\n')
      c = '?';
  return result;
}

std::string digest(StringRef contents, unsigned digits) {
  return toHex(SHA1::hash(arrayRefFromStringRef(contents)), /*LowerCase=*/true)
      .substr(0, digits);
}

} // namespace firfuzz
