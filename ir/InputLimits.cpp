#include "ir/InputLimits.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

using namespace mlir;

namespace firfuzz {

std::optional<size_t> findDeepBracket(StringRef text) {
  unsigned depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    StringRef pair = text.substr(i, 2);
    if (c == '"') {
      for (++i; i < text.size() && text[i] != '"' && text[i] != '\n'; ++i)
        i += text[i] == '\\';
    } else if (pair == "//") {
      i = std::min(text.find_first_of("\r\n", i), text.size());
    } else if (pair == "->" || pair == ">=" || pair == "<=") {
      ++i;
    } else if (c == '(' || c == '[' || c == '{' || c == '<') {
      if (++depth > maxNesting)
        return i;
    } else if (c == ')' || c == ']' || c == '}' || c == '>') {
      depth -= depth > 0;
    }
  }
  return std::nullopt;
}

namespace {

/// Measures types and attributes as trees, visiting each shared part once.
class Measurer {
public:
  template <typename Element>
  bool fits(Element element) {
    Size size = measure(element, /*level=*/0);
    return size.parts <= maxParts && size.depth <= maxNesting;
  }

private:
  struct Size {
    size_t parts = 1;
    unsigned depth = 1;
  };

  template <typename Element>
  Size measure(Element element, unsigned level) {
    // A record that is still being measured counts as its name, as it prints.
    auto [entry, isNew] = sizes.try_emplace(element.getAsOpaquePointer());
    if (!isNew || level > maxNesting)
      return entry->second;
    Size size;
    auto add = [&](auto part) {
      Size inner = measure(part, level + 1);
      size.parts = std::min(size.parts + inner.parts, maxParts + 1);
      size.depth = std::max(size.depth, inner.depth + 1);
    };
    if constexpr (std::is_same_v<Element, Type>) {
      if (auto record = dyn_cast<fir::RecordType>(element))
        for (const auto &field : record.getTypeList())
          add(field.second);
    } else if (isa<LocationAttr, LLVM::DINodeAttr>(element)) {
      // Debug information shares much, and prints with aliases.
      return size;
    }
    element.walkImmediateSubElements(add, add);
    return sizes[element.getAsOpaquePointer()] = size;
  }

  DenseMap<const void *, Size> sizes;
};

} // namespace

LogicalResult checkLimits(Operation *root) {
  Measurer measurer;
  auto fits = [&](Type type) { return measurer.fits(type); };
  SmallVector<std::pair<Operation *, unsigned>> pending{{root, 0}};
  while (!pending.empty()) {
    auto [op, depth] = pending.pop_back_val();
    // An error on the op itself would print it.
    if (depth > maxNesting)
      return emitError(op->getLoc())
             << "regions nest deeper than the limit of " << maxNesting;
    bool allFit = llvm::all_of(op->getResultTypes(), fits) &&
                  measurer.fits(Attribute(op->getAttrDictionary()));
    for (Region &region : op->getRegions())
      for (Block &block : region) {
        allFit &= llvm::all_of(block.getArgumentTypes(), fits);
        for (Operation &child : block)
          pending.emplace_back(&child, depth + 1);
      }
    if (!allFit)
      return emitError(op->getLoc())
             << "a type or attribute is past the limits of " << maxParts
             << " parts and " << maxNesting << " levels";
  }
  return success();
}

} // namespace firfuzz
