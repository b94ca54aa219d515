// Gives the plugins of the command line to the subjects that can load them.

#ifndef FIRFUZZ_TOOLS_COMMANDS_EXTENSIONS_H
#define FIRFUZZ_TOOLS_COMMANDS_EXTENSIONS_H

#include "ir/Extensions.h"
#include "oracles/Check.h"

namespace firfuzz {

/// An outside subject gets them as arguments. This process loads them if a
/// subject runs in it, or has its release.
llvm::Error applyExtensions(Extensions extensions, CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_EXTENSIONS_H
