#include "subjects/contracts/Names.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace firfuzz {

SmallVector<std::string, 2> externalNames(StringRef name) {
  if (name == "_QC")
    return {"__BLNK__"};
  // A module or a host would stand before the tag.
  if (!name.consume_front("_QP") && !name.consume_front("_QC"))
    return {};
  return {name.str() + "_", name.str()};
}

SmallVector<std::string, 2> assemblerNames(StringRef name) {
  if (!name.starts_with("_Q") || !name.contains('.'))
    return {};
  std::string plain = name.str();
  replace(plain, '.', 'X');
  return {plain};
}

} // namespace firfuzz
