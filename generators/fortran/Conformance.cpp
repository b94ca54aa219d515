// Makes a plan conform to Fortran 2018, by dropping the options that do not go
// with those decided earlier. Options that would have no effect go too, so that
// a plan's features say what its program does.

#include "generators/fortran/Plan.h"
#include "generators/fortran/Types.h"

namespace firfuzz::fortran {

void Plan::conform() {
  // A rule may drop what an earlier one relied on.
  for (Plan before; before != *this;) {
    before = *this;
    conformBinding();
    conformType();
    conformProcedure();
    conformBody();
    conformUse();
  }
}

/// A BIND(C) function returns an interoperable scalar.
void Plan::conformBinding() {
  if (!isInteroperable())
    return;
  drop({"shape", "storage", "length", "record", "prefix.elemental",
        "prefix.impure-elemental", "place.internal", "entry.mixed", "call.pass",
        "call.pass-second", "call.implicit", "type.procedure"});
  if (!has("type.record") && scalarNamed((*this)["type"]).cType.empty())
    set("type.record");
  for (unsigned i = 1; i <= maxFields; ++i) {
    std::string field = "field" + std::to_string(i);
    if ((*this)[field] != "none" && scalarNamed((*this)[field]).cType.empty())
      drop({field});
    drop({"form" + std::to_string(i) + ".allocatable"});
  }
  if (has("binding.c-callee"))
    drop({"attribute", "naming", "prefix", "place", "entry", "flow", "write",
          "use.read"});
  if (has("binding.c-caller"))
    drop({"call", "use"});
}

void Plan::conformType() {
  if (has("type.procedure")) {
    drop({"shape", "class", "attribute", "naming.prefix", "prefix.pure",
          "allocation", "write", "flow.reenter", "call.operator"});
    set("storage.pointer");
    set("use.pointer");
  }
  if (!isArray())
    drop({"bounds", "storage.contiguous"});

  bool ended = !has("type.record");
  for (unsigned i = 1; i <= maxFields; ++i) {
    std::string field = "field" + std::to_string(i);
    ended |= (*this)[field] == "none";
    if (ended)
      drop({field, "form" + std::to_string(i)});
  }
  if (!has("type.record"))
    drop({"record", "class.declared", "class.extended"});
  // C_PTR is no sequence type, and a type guard can name neither.
  if (holds("c_"))
    drop({"record.sequence"});
  if (has("storage.plain", "record.sequence", "type.c_ptr", "type.c_funptr"))
    drop({"class"});

  if (!has("type.character", "type.character4") || isPolymorphic())
    drop({"length"});
  if (has("storage.plain"))
    drop({"length.deferred"});
  if (isArray() || !has("storage.plain"))
    drop({"length.assumed"});
}

void Plan::conformProcedure() {
  if (has("length.assumed")) {
    drop({"prefix", "flow.recurse", "flow.reenter", "argument"});
    set("call.implicit");
  }
  bool plainScalar = !isArray() && has("storage.plain");
  if (!plainScalar || has("length.automatic"))
    drop({"prefix.elemental", "prefix.impure-elemental", "call.implicit"});
  if (isPolymorphic() || holds("c_"))
    drop({"prefix.pure", "prefix.elemental"});
  if (isElemental())
    drop({"call.dummy", "call.pointer", "call.saved-pointer", "call.component",
          "call.implicit"});
  if (has("call.implicit")) {
    drop({"argument"});
    set("place.external");
  }
  if (has("place.internal"))
    drop({"entry", "write.host", "call.saved-pointer", "call.nopass",
          "call.pass", "call.pass-second"});
  if (has("place.submodule", "place.separate"))
    drop({"entry"});
  if (has("call.pass", "call.pass-second"))
    drop({"place.external"});
  // Results that differ share their storage, and must be of a default kind.
  if (!plainScalar ||
      !has("type.integer", "type.real", "type.complex", "type.logical"))
    drop({"entry.mixed"});
  if (has("entry.mixed"))
    drop({"naming.prefix"});
  if (holds("character") && !has("type.record"))
    drop({"naming.prefix"});
  if (has("naming.function"))
    drop(
        {"entry.shared", "attribute.namelist", "flow.recurse", "flow.reenter"});
  if (isElemental() || has("prefix.non_recursive"))
    drop({"flow.recurse", "flow.reenter"});
}

void Plan::conformBody() {
  ResultType type(*this);
  if (isPure())
    drop({"attribute.volatile", "attribute.target-volatile", "write.block",
          "write.host"});
  if (isPointer())
    drop({"attribute.target", "attribute.target-volatile",
          "allocation.assignment", "allocation.move"});
  if (!type.isTransferable())
    drop({"attribute.namelist"});

  if (has("storage.plain"))
    drop({"allocation"});
  if (!has("storage.pointer") || !has("shape.vector", "shape.automatic"))
    drop({"allocation.section"});
  if (isPolymorphic() && has("allocation.explicit", "allocation.section"))
    set("allocation.source");
  // These define the result as they allocate it.
  if (has("allocation.source", "allocation.assignment", "allocation.move"))
    drop({"write", "bounds"});

  if (!isArray() && !has("type.record"))
    drop({"write.parts"});
  if (!isPointer() && !has("attribute.target", "attribute.target-volatile"))
    drop({"write.pointer"});
  if (!type.isIntrinsic() || holds("character") || has("shape.empty"))
    drop({"write.read"});
}

void Plan::conformUse() {
  ResultType type(*this);
  if (!isPointer() || has("call.operator"))
    drop({"use.pointer"});
  if (isPolymorphic())
    drop({"use.expression", "use.section", "use.constructor", "use.where"});
  if ((!isArray() && !isElemental()) || has("record.final"))
    drop({"use.where"});
  if (has("type.record") ||
      (!type.isIntrinsic() && (isArray() || isElemental())))
    drop({"use.expression"});
  if (!type.isTransferable())
    drop({"use.io"});
  if (!has("record.final") || isPointer() || isPure() || isElemental() ||
      !has("flow.straight"))
    drop({"use.finalized"});
}

} // namespace firfuzz::fortran
