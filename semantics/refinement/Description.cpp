#include "semantics/refinement/Description.h"
#include "semantics/memory/Tensors.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using llvm::formatv;

namespace firfuzz::semantics {

static std::string nameOfField(const Layout &record, unsigned index) {
  auto type = dyn_cast<fir::RecordType>(record.type);
  return type ? type.getTypeList()[index].first : std::to_string(index);
}

static void enterDescriptor(Leaf &leaf, const Layout &layout, uint64_t offset) {
  using D = Descriptor;
  auto field = [&](const Twine &name, uint64_t at, unsigned width) {
    leaf.path += ("." + name).str();
    leaf.offset += at;
    leaf.width = width;
  };
  if (offset < D::elementSizeAt)
    return field("address", 0, 64);
  if (offset < D::versionAt)
    return field("element size", D::elementSizeAt, 64);
  if (offset < D::rankAt)
    return field("version", D::versionAt, 32);
  if (offset < D::dimensionsAt) {
    const char *names[] = {"rank", "type code", "attribute", "flags"};
    return field(names[offset - D::rankAt], offset, 8);
  }
  unsigned dimension = (offset - D::dimensionsAt) / D::dimensionSize;
  if (!layout.dynamic && dimension >= fir::getBoxRank(layout.type))
    return field("dynamic type", offset / 8 * 8, 64);
  const char *names[] = {"lower bound", "extent", "stride"};
  field(formatv("{0}({1})", names[offset / 8 % 3], dimension + 1),
        offset / 8 * 8, 64);
}

/// The subscripts of element number `index`.
static std::string subscripts(const Layout &layout, uint64_t index) {
  if (isa<ComplexType>(layout.type))
    return index ? ".im" : ".re";
  if (layout.kind == Layout::Lanes)
    return formatv("[{0}]", index);
  if (isa<fir::CharacterType>(layout.type))
    return formatv("({0}:{0})", index + 1);
  SmallVector<std::string> parts;
  if (auto array = dyn_cast<fir::SequenceType>(layout.type);
      array && !layout.dynamic)
    for (int64_t extent : array.getShape().drop_back()) {
      parts.push_back(std::to_string(index % extent + 1));
      index /= extent;
    }
  parts.push_back(std::to_string(index + 1));
  return "(" + llvm::join(parts, ",") + ")";
}

Leaf leafAt(const Layout &whole, uint64_t offset, bool repeated) {
  Leaf leaf;
  const Layout *layout = &whole;
  auto enter = [&](const std::string &step, uint64_t at, const Layout *part) {
    leaf.path += step;
    leaf.offset += at;
    offset -= at;
    layout = part;
  };
  if (repeated && !whole.dynamic && whole.size && offset >= whole.size)
    enter(formatv("({0})", offset / whole.size + 1),
          offset / whole.size * whole.size, layout);
  while (!layout->isScalar() && layout->kind != Layout::Descriptor) {
    if (layout->kind == Layout::Record) {
      auto fields = llvm::make_filter_range(
          llvm::reverse(layout->fields),
          [&](const Layout::Field &field) { return field.offset <= offset; });
      if (fields.empty())
        break;
      const Layout::Field &field = *fields.begin();
      enter("." + nameOfField(*layout, &field - layout->fields.data()),
            field.offset, field.layout);
      continue;
    }
    const Layout *element =
        layout->element->dynamic ? &layout->unit() : layout->element;
    if (!element->size || (!layout->dynamic && !layout->size))
      break;
    uint64_t index = offset / element->size;
    enter(subscripts(*layout, index), index * element->size, element);
  }
  leaf.holder = leaf.path;
  if (layout->kind == Layout::Descriptor) {
    enterDescriptor(leaf, *layout, offset);
  } else if (layout->isScalar() && offset < layout->storeSize()) {
    leaf.width = layout->isNarrowPointer() ? 8 * layout->size : layout->width;
    leaf.format = layout->format;
  } else {
    enter(formatv(" + {0} bytes", offset), offset, layout);
  }
  return leaf;
}

Leaf leafOfBlock(Scenario &scenario, BlockId shared, uint64_t offset) {
  const Origin &origin = scenario.originOf(shared);
  Type type = origin.factors.empty()
                  ? origin.type
                  : fir::SequenceType::get(
                        {fir::SequenceType::getUnknownExtent()}, origin.type);
  return leafAt(scenario.layouts.of(type), offset, /*repeated=*/false);
}

std::string nameOfBlock(Scenario &scenario, BlockId shared) {
  const Origin &origin = scenario.originOf(shared);
  auto [kind, index, offset] = origin.referrer;
  if (origin.symbol)
    return "@" + origin.symbol.str();
  if (kind == Referrer::Argument)
    return formatv("*%arg{0}", index);
  if (kind == Referrer::Call)
    return formatv("<memory from event {0}>", index + 1);
  if (kind == Referrer::None)
    return "<type " + cast<fir::RecordType>(origin.type).getName().str() + ">";
  return "*" + nameOfBlock(scenario, index) +
         leafOfBlock(scenario, index, offset).holder;
}

std::string nameOf(const Event &event) {
  if (event.kind != Event::Call)
    return event.kind == Event::VolatileLoad ? "a volatile load"
                                             : "a volatile store";
  if (event.isOpaque)
    return event.callee.name.strref().split(' ').first.str() +
           ", which has no semantics";
  return event.callee.name ? "the call of @" + event.callee.name.str()
                           : "a call through a pointer";
}

static std::string describeScalar(Scenario &scenario, const Scalar &scalar,
                                  const llvm::fltSemantics *format) {
  if (scalar.poison.isTrue())
    return "poison";
  if (scalar.block) {
    int64_t offset = offsetOf(scalar).sextValue();
    return (isShared(scalar.block)
                ? "the address of " + nameOfBlock(scenario, scalar.block)
                : "the address of a local block") +
           (offset ? formatv(" + {0}", offset).str() : "");
  }
  APInt bits = scalar.bits.value();
  if (bits.getBitWidth() == 1)
    return bits.isOne() ? "true" : "false";
  if (!format)
    return llvm::toString(bits, 10, /*Signed=*/true);
  SmallString<32> text;
  APFloat(*format, bits).toString(text);
  return std::string(text);
}

std::string describeLeaf(Scenario &scenario, const Leaf &leaf,
                         ArrayRef<Byte> bytes) {
  if (leaf.offset + (leaf.width + 7) / 8 > bytes.size())
    return "nothing";
  return describeScalar(
      scenario,
      scenario.cells.decode(&bytes[leaf.offset], leaf.width, leaf.format),
      leaf.format);
}

namespace {

class Printer {
public:
  Printer(Scenario &scenario, const Snapshot *memory)
      : scenario(scenario), memory(memory) {}

  std::string value(const Layout &layout, ArrayRef<Byte> bytes) {
    if (scalarsLeft == 0)
      return "...";
    if (layout.isScalar())
      return scalar(layout, bytes);
    if (layout.kind == Layout::Descriptor)
      return descriptor(layout, bytes);
    if (layout.kind != Layout::Record)
      return elements(layout.element->dynamic ? layout.unit() : *layout.element,
                      layout.dynamic ? bytes
                                     : bytes.take_front(layout.count *
                                                        layout.element->size));
    SmallVector<std::string> parts;
    for (auto [index, field] : llvm::enumerate(layout.fields))
      if (scalarsLeft)
        parts.push_back(nameOfField(layout, index) + " = " +
                        value(*field.layout,
                              bytes.slice(field.offset, field.layout->size)));
    if (parts.size() < layout.fields.size())
      parts.push_back("...");
    return "{" + llvm::join(parts, ", ") + "}";
  }

private:
  std::string elements(const Layout &element, ArrayRef<Byte> bytes) {
    SmallVector<std::string> parts;
    for (; element.size && bytes.size() >= element.size && scalarsLeft;
         bytes = bytes.drop_front(element.size))
      parts.push_back(value(element, bytes.take_front(element.size)));
    if (!bytes.empty())
      parts.push_back("...");
    return "[" + llvm::join(parts, ", ") + "]";
  }

  std::string scalar(const Layout &layout, ArrayRef<Byte> bytes) {
    --scalarsLeft;
    Scalar scalar = scenario.cells.decode(bytes, layout).scalar();
    if (layout.kind == Layout::Pointer || scalar.block)
      return pointer(scalar);
    return describeScalar(scenario, scalar, layout.format);
  }

  std::string pointer(const Scalar &pointer) {
    BlockId block = pointer.block;
    if (!block || pointer.poison.isTrue())
      return pointer.isPlain() && pointer.bits.isZero()
                 ? "null"
                 : describeScalar(scenario, pointer, nullptr);
    std::optional<ArrayRef<Byte>> bytes;
    const Layout *layout = nullptr;
    if (memory && memory->contains(block)) {
      const Allocation &allocation = memory->find(block)->second;
      if (!allocation.live)
        return "a dangling pointer";
      if (allocation.loaded)
        bytes = allocation.bytes;
      layout = allocation.layout;
    }
    if (isShared(block)) {
      const Origin &origin = scenario.originOf(block);
      if (origin.kind == BlockKind::Function && !origin.symbol)
        return "an external procedure";
      if (origin.referrer.kind == Referrer::None)
        return describeScalar(scenario, pointer, nullptr);
      bytes = bytes ? bytes : scenario.knownContents(block);
      layout = bytes ? &scenario.layouts.of(origin.type) : nullptr;
    }
    if (!bytes || !shown.insert(block).second)
      return bytes ? "an alias of " + (isShared(block)
                                           ? nameOfBlock(scenario, block)
                                           : "a block above")
                   : "&(unread)";
    uint64_t offset = offsetOf(pointer).zextValue();
    return "&" +
           (layout->dynamic || layout->size == bytes->size()
                ? value(*layout, *bytes)
                : elements(*layout, *bytes)) +
           (offset ? formatv(" + {0}", offset).str() : "");
  }

  std::string descriptor(const Layout &layout, ArrayRef<Byte> bytes) {
    --scalarsLeft;
    if (bytes.size() < Descriptor::dimensionsAt)
      return "absent";
    unsigned rank = layout.dynamic ? bytes[Descriptor::rankAt]
                                   : fir::getBoxRank(layout.type);
    if (bytes.size() < Descriptor::sizeOf(rank, /*hasAddendum=*/false))
      return "poison";
    Descriptor box = Descriptor::decode(scenario.cells, bytes, rank);
    auto number = [&](const Scalar &scalar) {
      return describeScalar(scenario, scalar, nullptr);
    };
    std::string text = "box(" + pointer(box.address);
    if (fir::RecordType type = scenario.typeOf(box.derivedType.block);
        type && isa<fir::ClassType>(layout.type))
      text += ", type " + type.getName().str();
    for (const auto &[lowerBound, extent, stride] : box.dimensions)
      text += formatv(", {0} from {1} by {2} bytes", number(extent),
                      number(lowerBound), number(stride));
    return text + ")";
  }

  Scenario &scenario;
  const Snapshot *memory;
  /// Of one value, which should fit a few lines.
  unsigned scalarsLeft = 32;
  llvm::SmallDenseSet<BlockId> shown;
};

} // namespace

static ArrayRef<Byte> bytesOf(Scenario &scenario, const Layout &layout,
                              const Datum &datum) {
  return layout.kind == Layout::Descriptor
             ? datum.bytes()
             : scenario.cells.bytesOf(datum, layout);
}

std::string describeValue(Scenario &scenario, Type type, const Datum &datum,
                          const Snapshot *memory) {
  const Layout &layout = scenario.layouts.of(type);
  if (datum.kind() == Datum::Kind::Unsized)
    return "(unread)";
  if (auto [fixed, lanes] = withStaticShape(type, datum); fixed != type)
    return formatv("{0} : {1}", describeValue(scenario, fixed, lanes, memory),
                   fixed);
  return Printer(scenario, memory)
      .value(layout, bytesOf(scenario, layout, datum));
}

std::string describeInputs(Scenario &scenario, TypeRange argumentTypes,
                           const Outcome &outcome) {
  // Enough to follow a reduced program.
  constexpr size_t maxLines = 12;
  SmallVector<std::string> lines;
  for (auto [index, type, datum] :
       llvm::enumerate(argumentTypes, scenario.arguments)) {
    BlockId block = datum.lanes().empty() ? 0 : datum.lanes().front().block;
    const Referrer *referrer =
        isShared(block) ? &scenario.originOf(block).referrer : nullptr;
    bool isAlias = referrer && referrer->kind == Referrer::Argument &&
                   referrer->index != index;
    lines.push_back(formatv("%arg{0} = {1}", index,
                            isAlias ? formatv("%arg{0}", referrer->index).str()
                                    : describeValue(scenario, type, datum)));
  }
  size_t shown = lines.size() + maxLines;
  for (size_t i = 0; i < scenario.blockCount(); ++i) {
    const Origin &origin = scenario.originOf(sharedBlock(i));
    if (auto bytes = scenario.knownContents(sharedBlock(i));
        bytes && origin.kind == BlockKind::Global)
      lines.push_back(
          formatv("@{0} = {1}", origin.symbol.strref(),
                  describeValue(scenario, origin.type, Datum(*bytes))));
  }
  for (auto [index, event] : llvm::enumerate(outcome.events))
    for (auto [type, datum] : llvm::zip(event.resultTypes, event.results))
      if (lines.size() <= shown)
        lines.push_back(formatv("event {0}, {1}, returns {2}", index + 1,
                                nameOf(event),
                                describeValue(scenario, type, datum)));
  if (lines.size() > shown) {
    lines.truncate(shown);
    lines.push_back("...");
  }
  return lines.empty() ? "" : "with " + llvm::join(lines, "\n     ");
}

} // namespace firfuzz::semantics
