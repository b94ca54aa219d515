#include "support/Frames.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include <dlfcn.h>
#include <link.h>

using namespace llvm;

namespace firfuzz {

/// Enough to tell crashes apart.
constexpr size_t maxFrames = 8;

/// The mangled name of the function at `address`. Empty if it has none, or is
/// the C library's.
static std::string symbolAt(void *address) {
  Dl_info info;
  link_map *object;
  if (!dladdr1(address, &info, reinterpret_cast<void **>(&object),
               RTLD_DL_LINKMAP))
    return "";
  if (StringRef library = object->l_name; !library.empty())
    return info.dli_sname && !library.contains("/libc.so") ? info.dli_sname
                                                           : "";
  // Flang is linked in statically, and only the symbol table has its names.
  static symbolize::LLVMSymbolizer symbolizer([] {
    symbolize::LLVMSymbolizer::Options options;
    options.Demangle = false;
    return options;
  }());
  auto line = expectedToOptional(symbolizer.symbolizeCode(
      "/proc/self/exe",
      {reinterpret_cast<uintptr_t>(address) - object->l_addr}));
  return line && line->FunctionName != DILineInfo::BadString
             ? line->FunctionName
             : "";
}

/// `ns::(anonymous namespace)::f<int>(int)` becomes `ns::f`.
static std::string plainName(const std::string &symbol) {
  ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(symbol.c_str()) || !demangler.isFunction())
    return symbol;
  std::unique_ptr<char, decltype(&free)> full(
      demangler.getFunctionName(nullptr, nullptr), free);
  std::string name;
  int depth = 0;
  for (StringRef rest = full.get(); !rest.empty(); rest = rest.drop_front()) {
    rest.consume_front("(anonymous namespace)::");
    char c = rest.front();
    if (c == '<' || c == '(')
      ++depth;
    else if (depth > 0)
      depth -= c == '>' || c == ')';
    else
      name += c;
  }
  return name;
}

std::vector<std::string> nameFrames(ArrayRef<void *> stack) {
  // A campaign meets the same crash thousands of times.
  static DenseMap<void *, std::string> names;
  std::vector<std::string> frames;
  for (void *address : stack) {
    auto [entry, isNew] = names.try_emplace(address);
    // A return address may already belong to the next function.
    if (isNew)
      entry->second = plainName(symbolAt(static_cast<char *>(address) - 1));
    StringRef name = entry->second;
    // The pass manager's frames are the same in every crash.
    if (name.starts_with("firfuzz::guarded") || frames.size() == maxFrames ||
        (name.contains("OpToOpPassAdaptor") && !frames.empty()))
      break;
    bool isTheGuard =
        frames.empty() &&
        (name.starts_with("firfuzz::escape") || name == "firfuzz::onSignal" ||
         name.starts_with("firfuzz::Handlers") || name == "exit" ||
         name == "malloc" || name == "realloc" || name == "free" ||
         name == "llvm::report_fatal_error");
    if (!name.empty() && !isTheGuard)
      frames.push_back(name.str());
  }
  return frames;
}

} // namespace firfuzz
