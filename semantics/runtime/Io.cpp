// Input and output are events. What a statement only reads is passed by its
// contents, so it may lie in any temporary, and the call leaves it as it is.

#include "semantics/runtime/Events.h"
#include "semantics/runtime/Runtime.h"

using namespace mlir;

namespace firfuzz::semantics {
namespace {

/// A call whose arguments can be replaced.
class IoEvent {
public:
  explicit IoEvent(RuntimeCall &call)
      : call(call), types(call.site.arguments.getTypes()),
        values(call.arguments) {}

  /// Passes the elements of `array` in place of an argument.
  IoEvent &reads(unsigned index, const Array &array) {
    Bytes contents = call.e.cells.makeBytes(
        llvm::SaturatingMultiply(array.count, array.elementSize));
    for (uint64_t i = 0; i < array.count; ++i)
      llvm::copy(array.read(i), contents.begin() + i * array.elementSize);
    types[index] = fir::SequenceType::get(
        {fir::SequenceType::getUnknownExtent()}, array.type);
    values[index] =
        call.e.cells.decode(contents, call.e.layouts.of(types[index]));
    return *this;
  }
  /// The same for a string, whose length is the next argument.
  IoEvent &readsText(unsigned index) {
    return reads(index, call.string(index, index + 1, 1));
  }
  IoEvent &add(uint64_t number) {
    types.push_back(call.e.layouts.integer(64).type);
    values.push_back(word(number));
    return *this;
  }

  void make() {
    CallSite site = call.site;
    site.arguments = call.e.standIns(types, values);
    call.results = callExternal(call.e, {call.name}, site);
  }

private:
  RuntimeCall &call;
  SmallVector<Type> types;
  Data values;
};

} // namespace

template <unsigned... indices>
static void withTexts(RuntimeCall &call) {
  IoEvent event(call);
  (event.readsText(indices), ...);
  event.make();
}

static void outputItem(RuntimeCall &call) {
  Array item = call.array(1);
  IoEvent event(call);
  // Defined output may follow the pointers of a record.
  if (call.e.layouts.of(item.type).holdsOnlyNumbers())
    event.reads(1, item).add(item.count).add(item.elementSize);
  event.make();
}

void addIoCalls(RuntimeTable &table) {
  table.add("ioOutputDescriptor", 2, outputItem);
  table.add("ioOutputDerivedType", 3, outputItem);
  table.add("ioOutputAscii", 3, withTexts<1>);
  table.add("ioBeginExternalFormattedOutput", 6, withTexts<0>);
  table.add("ioBeginExternalFormattedInput", 6, withTexts<0>);
  table.add("ioBeginInternalFormattedOutput", 9, withTexts<2>);
  table.add("ioBeginInternalFormattedInput", 9, withTexts<0, 2>);
  table.add("ioBeginInternalListInput", 6, withTexts<0>);
  table.add("ioBeginInquireFile", 4, withTexts<0>);
  for (std::string specifier :
       {"Access", "Action", "Advance", "Asynchronous", "Blank",
        "Carriagecontrol", "Convert", "Decimal", "Delim", "Encoding", "File",
        "Form", "Pad", "Position", "Round", "Sign", "Status"})
    table.add("ioSet" + specifier, 3, withTexts<1>);
  table.add("StopStatementText", 4, withTexts<0>);
}

} // namespace firfuzz::semantics
