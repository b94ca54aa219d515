#include "semantics/runtime/Runtime.h"
#include "semantics/ops/Lanewise.h"

using namespace mlir;

namespace firfuzz::semantics {

static void power(RuntimeCall &call) {
  Machine &m = call.e.machine;
  auto exponent = dyn_cast<IntegerType>(call.site.arguments[1].getType());
  if (call.arguments[0].lanes().size() != 2 ||
      (exponent &&
       exponent.getWidth() != (call.name.strref().ends_with("k") ? 64 : 32)) ||
      call.site.arguments[0].getType() != call.resultType())
    m.unsupported("this signature of a complex power");
  call.results = {
      m.makeLanes(complexPower(m, call.e.current, call.site.arguments))};
}

const RuntimeTable &RuntimeTable::get() {
  static const RuntimeTable all = [] {
    RuntimeTable table;
    addAllocationCalls(table);
    addAssignmentCalls(table);
    addCharacterCalls(table);
    addDerivedTypeCalls(table);
    addInquiryCalls(table);
    addIoCalls(table);
    addReductionCalls(table);
    addTemporaryCalls(table);
    addTransformationCalls(table);
    for (StringRef name : {"cpowi", "cpowk", "zpowi", "zpowk", "cqpowi",
                           "cqpowk", "CPowF128", "cpow", "cpowf"})
      table.add(name, 2, power);
    return table;
  }();
  return all;
}

const RuntimeTable::Row *RuntimeTable::find(StringRef name) const {
  // These two are the C library's.
  if (!name.consume_front("_FortranA") && name != "cpow" && name != "cpowf")
    return nullptr;
  auto row = rows.find(name);
  if (row == rows.end()) {
    auto dropsType = [&](StringRef type) { return name.consume_back(type); };
    do
      name = name.rtrim("0123456789");
    while (llvm::any_of(
        std::array{"Integer", "Unsigned", "Real", "Complex", "Logical"},
        dropsType));
    row = rows.find((name + "*").str());
  }
  return row == rows.end() ? nullptr : &row->second;
}

bool isComputedByRuntime(StringRef name) {
  return RuntimeTable::get().find(name) && !name.starts_with("_FortranAio") &&
         !name.starts_with("_FortranAStop");
}

std::optional<Data> callRuntime(Execution &e, StringAttr name,
                                const CallSite &site) {
  const RuntimeTable::Row *row = RuntimeTable::get().find(name);
  if (!row || row->argumentCount != site.arguments.size() ||
      !e.scenario.modelsRuntime)
    return std::nullopt;
  RuntimeCall call(e, name, site);
  row->meaning(call);
  // Older releases declare a procedure as returning `none`.
  if (llvm::all_of(site.results, llvm::IsaPred<NoneType>))
    call.results.assign(site.results.size(), Datum());
  return std::move(call.results);
}

const Scalar &RuntimeCall::scalar(unsigned index) const {
  if (arguments[index].kind() != Datum::Kind::Scalar)
    e.machine.unsupported("this signature of @" + name.strref());
  return arguments[index].scalar();
}

Scalar RuntimeCall::integer(unsigned index) const {
  const Scalar &value = scalar(index);
  return Scalar::from(value.bits.sext(64), value);
}

int64_t RuntimeCall::number(unsigned index) const {
  return e.machine.pick(e.machine.defined(integer(index)));
}

bool RuntimeCall::has(unsigned index) const {
  return arguments[index].kind() == Datum::Kind::Bytes ||
         hasAddress(e, {scalar(index)});
}

Descriptor RuntimeCall::descriptor(unsigned index) const {
  Type type = site.arguments[index].getType();
  return isa<fir::BaseBoxType>(type)
             ? Descriptor::of(e.machine, arguments[index], type)
             : Descriptor::load(e.machine, scalar(index));
}

std::optional<Array> RuntimeCall::optionalArray(unsigned index) const {
  return has(index) ? std::optional(array(index)) : std::nullopt;
}

Type RuntimeCall::integerType(unsigned kindIndex) const {
  int64_t kind = number(kindIndex);
  if (!llvm::is_contained({1, 2, 4, 8, 16}, kind))
    e.machine.undefined("kind that does not exist");
  return IntegerType::get(name.getContext(), 8 * kind);
}

Array RuntimeCall::string(unsigned index, unsigned lengthIndex,
                          unsigned kind) const {
  return {e,
          {scalar(index), integer(lengthIndex) * word(kind)},
          fir::CharacterType::getUnknownLen(name.getContext(), kind)};
}

Type RuntimeCall::resultType() const {
  if (site.results.size() != 1)
    e.machine.unsupported("this signature of @" + name.strref());
  return site.results.front();
}

void RuntimeCall::setResult(const Datum &value) {
  const Layout &layout = e.layouts.of(resultType());
  results = {value};
  const Scalar &number = value.scalar();
  if (layout.kind == Layout::Integer && number.bits.width() != layout.width)
    results = {Scalar::from(number.bits.width() == 1
                                ? number.bits.zext(layout.width)
                                : number.bits.sext(layout.width),
                            number)};
}

void RuntimeCall::returnValueOf(const Array &scalar) {
  const Layout &own = e.layouts.of(scalar.type);
  const Layout &wanted = e.layouts.of(resultType());
  if (scalar.rank() || own.kind != wanted.kind || own.format != wanted.format)
    e.machine.undefined("argument of another type");
  setResult(scalar.load(0));
  scalar.free();
}

void RuntimeCall::returnArray(const Array &array) {
  array.box.store(e.machine, scalar(0));
}

} // namespace firfuzz::semantics
