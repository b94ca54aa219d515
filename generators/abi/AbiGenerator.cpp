// The module, and the top-level ops other than functions that can hold a call.

#include "generators/abi/AbiGenerator.h"
#include "generators/abi/Body.h"
#include "generators/types/TypeGenerator.h"
#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"

using namespace mlir;

namespace firfuzz::abigen {

/// The last procedure starts below this size, which brings the mean to about
/// 120 ops.
static constexpr unsigned moduleSize = 75;

/// Fills an OpenMP region that yields its last argument.
static void fillRegion(Unit &unit, Region &region, Type type,
                       unsigned arguments, bool calls) {
  Block &block = region.emplaceBlock();
  for (unsigned i = 0; i < arguments; ++i)
    block.addArgument(type, unit.builder.getUnknownLoc());
  Body body(unit, &block);
  if (calls)
    body.scopedCall();
  body.make<omp::YieldOp>(block.getArguments().back());
}

static void addReduction(Unit &unit) {
  Type type = unit.builder.getI64Type();
  auto reduction = unit.add<omp::DeclareReductionOp>(
      unit.freshName("reduction").getValue(), type, TypeAttr());
  bool inCombiner = unit.swarm.choices.flip();
  fillRegion(unit, reduction.getInitializerRegion(), type, 1, !inCombiner);
  fillRegion(unit, reduction.getReductionRegion(), type, 2, inCombiner);
}

static void addPrivatizer(Unit &unit) {
  Type type = unit.types.aggregate();
  auto privatizer = unit.add<omp::PrivateClauseOp>(
      TypeRange(), unit.freshName("private").getValue(), type,
      omp::DataSharingClauseType::Private);
  fillRegion(unit, privatizer.getInitRegion(), fir::ReferenceType::get(type), 2,
             /*calls=*/true);
}

static void addCallingGlobal(Unit &unit) {
  Type type = unit.builder.getI64Type();
  Body initializer(unit, unit.addGlobal(type, /*constant=*/false).second);
  initializer.scopedCall();
  initializer.make<fir::HasValueOp>(initializer.constant(type, 0));
}

static bool hasFixedSize(Type type) {
  auto record = dyn_cast<fir::RecordType>(fir::unwrapSequenceType(type));
  return !fir::hasDynamicSize(type) &&
         (!record || llvm::all_of(record.getTypeList(), [](const auto &field) {
           return hasFixedSize(field.second);
         }));
}

/// A type of any kind as an argument, a result, a field and a global.
static void addAnyType(Unit &unit) {
  OpBuilder &builder = unit.builder;
  Location loc = builder.getUnknownLoc();
  Type type = drawAnyType(*builder.getContext(), unit.swarm.choices);
  unit.external(unit.freshName("f"), type, type);
  if (!isa<fir::ReferenceType>(type))
    unit.add<fir::GlobalOp>(unit.freshName("g").getValue(), type, StringAttr());
  Type record = unit.types.container(type);
  // The caller below needs a copy, and so the record's size.
  if (!survivesText(record) || !hasFixedSize(type))
    record = unit.types.container(builder.getI8Type());
  func::FuncOp callee = unit.external(unit.freshName("f"), type, record);

  auto caller = unit.add<func::FuncOp>(
      unit.freshName("f").getValue(),
      builder.getFunctionType({type, fir::ReferenceType::get(record)}, record));
  auto body = OpBuilder::atBlockEnd(caller.addEntryBlock());
  Value buffer = caller.getArgument(1);
  auto call = fir::CallOp::create(body, loc, callee, caller.getArgument(0));
  fir::SaveResultOp::create(body, loc, call.getResult(0), buffer, Value(),
                            ValueRange());
  func::ReturnOp::create(body, loc,
                         Value(fir::LoadOp::create(body, loc, buffer)));
}

static void addGpuModule(Unit &host, ModuleOp module) {
  module->setAttr(gpu::GPUDialect::getContainerModuleAttrName(),
                  host.builder.getUnitAttr());
  Unit device(host.add<gpu::GPUModuleOp>("device").getBody(), host.swarm,
              host.types);
  device.populate(/*size=*/0);
  device.addTypeInfo();
}

} // namespace firfuzz::abigen

namespace firfuzz {

Program generateAbi(MLIRContext &context, Choices &choices, Profile profile) {
  using namespace abigen;
  context.loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                      fir::FIROpsDialect, func::FuncDialect, gpu::GPUDialect,
                      LLVM::LLVMDialect, omp::OpenMPDialect>();
  Program program{ModuleOp::create(UnknownLoc::get(&context))};
  Swarm swarm(choices, profile, program);
  TypePicker types(context, swarm);
  Unit unit(program.module->getBody(), swarm, types);

  unit.populate(moduleSize);
  if (swarm.use(ContainerReduction))
    addReduction(unit);
  if (swarm.use(ContainerPrivate))
    addPrivatizer(unit);
  if (swarm.use(ContainerGlobal))
    addCallingGlobal(unit);
  if (swarm.use(AnyType, 1))
    addAnyType(unit);
  unit.addTypeInfo();
  if (swarm.use(ContainerGpuModule, 1))
    addGpuModule(unit, *program.module);
  return program;
}

} // namespace firfuzz
