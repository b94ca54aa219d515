#include "tools/commands/Extensions.h"
#include "reports/LitTest.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace firfuzz {

Error applyExtensions(Extensions extensions, CheckOptions &options) {
  // A finding's command is run in another folder.
  for (std::string &path :
       concat<std::string>(extensions.passPlugins, extensions.dialectPlugins)) {
    SmallString<128> absolute(path);
    sys::fs::make_absolute(absolute);
    path = absolute.str();
  }
  std::vector<std::string> flags = extensions.flags();
  if (flags.empty())
    return Error::success();

  Extensions own = extensions;
  auto isLinkedRelease = [](StringRef subject) {
    return versionOf(subject) == Toolchain::linked().version();
  };
  if (!options.subjects.empty() && none_of(options.subjects, runsInProcess))
    own.passPlugins.clear();
  // The ops of a dialect that cannot be loaded here are read in generic form.
  if (!options.subjects.empty() && none_of(options.subjects, isLinkedRelease)) {
    own.allowsUnregistered |= !own.dialectPlugins.empty();
    own.dialectPlugins.clear();
  }
  for (std::string &subject : options.subjects)
    if (!runsInProcess(subject) && toolchainOf(subject).takesIR())
      subject = (sys::fs::exists(subject) ? shellQuoted(subject) : subject) +
                " " + join(map_range(flags, shellQuoted), " ");
  return loadExtensions(own, options.passes);
}

} // namespace firfuzz
