// A unit's globals, external functions and binding tables.

#include "generators/abi/Unit.h"
#include "generators/abi/Emitter.h"

using namespace mlir;

namespace firfuzz::abigen {

Unit::Unit(Block *block, Swarm &swarm, TypePicker &types)
    : swarm(swarm), types(types), builder(OpBuilder::atBlockEnd(block)),
      sizesMayBeZero(swarm.choices.oneIn(3)) {}

StringAttr Unit::freshName(StringRef prefix) {
  return builder.getStringAttr(prefix + Twine(names++));
}

std::pair<fir::GlobalOp, Block *> Unit::addGlobal(Type type, bool constant) {
  auto global = add<fir::GlobalOp>(freshName("g").getValue(), constant,
                                   /*isTarget=*/false, type, StringAttr());
  return {global, &global.getRegion().emplaceBlock()};
}

fir::GlobalOp Unit::addVariable(Type type) {
  auto [global, block] = addGlobal(type, /*constant=*/false);
  Emitter initializer(*this, block);
  initializer.make<fir::HasValueOp>(initializer.make<fir::ZeroOp>(type));
  return global;
}

fir::GlobalOp Unit::sharedVariable(Type type) {
  fir::GlobalOp &global = shared[type];
  if (!global) {
    global = addVariable(type);
    global.setTarget(true);
  }
  return global;
}

fir::GlobalOp Unit::digest() {
  if (!digestVariable)
    digestVariable = addVariable(builder.getI64Type());
  return digestVariable;
}

func::FuncOp Unit::external(StringRef name, TypeRange arguments,
                            TypeRange results) {
  func::FuncOp &function = externals[name];
  if (!function) {
    function =
        add<func::FuncOp>(name, builder.getFunctionType(arguments, results));
    function.setPrivate();
  }
  return function;
}

func::FuncOp Unit::consumer(Type type) {
  func::FuncOp &function = consumers[type];
  if (!function)
    function = external(freshName("use"), type);
  return function;
}

StringAttr Unit::bind(const Procedure &inBase, const Procedure &inExtension) {
  bindings.push_back({freshName("m"), inBase.name, inExtension.name});
  return bindings.back().method;
}

void Unit::addTypeInfo() {
  if (!types.hasClasses())
    return;
  for (bool extends : {false, true}) {
    auto info = add<fir::TypeInfoOp>(extends ? types.extension() : types.base(),
                                     extends ? types.base() : nullptr);
    info.setNoInit(true);
    info.setNoDestroy(true);
    info.setNoFinal(true);
    if (bindings.empty())
      continue;
    Emitter table(*this, &info.getDispatchTable().emplaceBlock());
    for (const Binding &binding : bindings)
      table.make<fir::DTEntryOp>(binding.method, extends ? binding.inExtension
                                                         : binding.inBase);
    table.make<fir::FirEndOp>();
  }
}

} // namespace firfuzz::abigen
