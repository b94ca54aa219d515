#include "oracles/cabi/Interfaces.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace firfuzz::bindc {

static std::string spell(mlir::Type type) {
  std::string text;
  llvm::raw_string_ostream(text) << type;
  return text;
}

/// Of a value or a member. Nothing, if C has no such type.
static std::optional<Type> typeOf(mlir::Type type) {
  if (auto array = llvm::dyn_cast<fir::SequenceType>(type)) {
    std::optional<Type> element = typeOf(array.getEleTy());
    if (!element || array.hasDynamicExtents() || array.hasUnknownShape() ||
        array.getConstantArraySize() - 1 >= UINT_MAX)
      return std::nullopt;
    element->extent = array.getConstantArraySize();
    return element;
  }
  std::string text = spell(type);
  for (const Scalar &scalar : allScalars())
    if (scalar.fir == text && !Type{scalar.kind}.isByReference())
      return Type{scalar.kind};
  if (type.isInteger(1))
    return Type{Kind::Bool};
  auto record = llvm::dyn_cast<fir::RecordType>(type);
  if (!record || record.isPacked() || !record.getNumFields())
    return std::nullopt;
  Type made{Kind::Struct};
  for (const auto &[name, field] : record.getTypeList()) {
    std::optional<Type> member = typeOf(field);
    if (!member)
      return std::nullopt;
    made.members.push_back(*member);
  }
  return made;
}

static Interface interfaceOf(mlir::func::FuncOp function) {
  Interface made{function.getName().str()};
  auto convert = [&](mlir::Type type, Kind address) {
    if (fir::isa_ref_type(type) ||
        llvm::isa<fir::BaseBoxType, fir::BoxProcType, mlir::FunctionType>(type))
      return Type{address};
    std::optional<Type> converted = typeOf(type);
    if (!converted || converted->extent)
      made.obstacle = "C has no type for " + spell(type);
    return converted.value_or(Type{});
  };
  for (auto [i, type] : llvm::enumerate(function.getArgumentTypes())) {
    if (function.getArgAttr(i, "llvm.byval") ||
        function.getArgAttr(i, "llvm.sret"))
      made.obstacle = "it has been rewritten for a target already";
    made.signature.arguments.push_back(llvm::isa<fir::BoxCharType>(type)
                                           ? Type{Kind::Text}
                                           : convert(type, Kind::Reference));
  }
  if (function.getNumResults() > 1)
    made.obstacle = "it has several results";
  else if (function.getNumResults())
    made.signature.result =
        convert(function.getResultTypes().front(), Kind::Pointer);
  return made;
}

std::vector<Interface> interfacesIn(mlir::ModuleOp module) {
  std::vector<Interface> found;
  for (auto function : module.getOps<mlir::func::FuncOp>())
    if (fir::hasBindcAttr(function) ||
        function->hasAttr(fir::getSymbolAttrName()))
      found.push_back(interfaceOf(function));
  return found;
}

/// A record is known by its name alone, so each gets one of its own.
static std::string inFir(const Type &type, unsigned &records) {
  std::string text = type.isStruct() ? "!fir.type<t" + llvm::utostr(++records)
                                     : type.scalar().fir.str();
  for (auto [i, member] : llvm::enumerate(type.members))
    text += llvm::formatv("{0}c{1}:{2}", i ? "," : "{", i + 1,
                          inFir(member, records));
  if (type.isStruct())
    text += "}>";
  return type.extent ? llvm::formatv("!fir.array<{0}x{1}>", type.extent, text)
                     : text;
}

std::string declarationOf(const Signature &signature, const Target &target) {
  unsigned records = 0;
  std::vector<std::string> arguments;
  for (const Type &type : signature.arguments)
    arguments.push_back(inFir(type, records));
  return llvm::formatv(
      "module attributes {{llvm.target_triple = \"{0}\"} {{\n"
      "  func.func private @f({1}){2} attributes "
      "{{fir.proc_attrs = #fir.proc_attrs<bind_c>}\n}\n",
      target.triple, llvm::join(arguments, ", "),
      signature.result ? " -> " + inFir(*signature.result, records) : "");
}

} // namespace firfuzz::bindc
