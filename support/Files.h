// Reads and writes whole files. Errors name the file.

#ifndef FIRFUZZ_SUPPORT_FILES_H
#define FIRFUZZ_SUPPORT_FILES_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

llvm::Expected<std::string> readFile(const llvm::Twine &path);

/// With `durable`, the contents also survive a loss of power.
llvm::Error writeFile(const llvm::Twine &path, llvm::StringRef contents,
                      bool durable = false);

llvm::Error makeFolder(const llvm::Twine &path);

/// A path from the folder of this program, even if a build has since replaced
/// the program.
std::string besideProgram(const llvm::Twine &path);

/// The sorted paths in a folder, but for hidden ones. A folder that does not
/// exist has none.
llvm::Expected<std::vector<std::string>> listFolder(const llvm::Twine &path);

/// The contents of the files among those, in that order. Anything that is not
/// a folder has none.
llvm::Expected<std::vector<std::string>> readFiles(const llvm::Twine &folder);

/// `text` as valid UTF-8 with no control character but tab and newline, which
/// is what JSON, XML and terminals can all take.
std::string displayable(llvm::StringRef text);

/// `digits` hexadecimal digits, at most 40, of a hash that never changes.
std::string digest(llvm::StringRef contents, unsigned digits);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_FILES_H
