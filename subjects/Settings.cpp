#include "subjects/Settings.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace firfuzz {

bool isNameOf(StringRef name, StringRef symbol) {
  if (name.consume_front("@") || name == symbol)
    return name == symbol;
  // The name of an external procedure, once Flang has given it that.
  if (symbol == name.lower() + "_")
    return true;
  // As in _QMmodulePprocedure, where only the tags are capitals.
  auto [scope, procedure] = symbol.rsplit('P');
  return scope.starts_with("_Q") && !name.empty() && procedure == name.lower();
}

bool OracleOptions::wants(StringRef symbol) const {
  return functions.empty() || any_of(functions, [&](StringRef name) {
           return isNameOf(name, symbol);
         });
}

} // namespace firfuzz
