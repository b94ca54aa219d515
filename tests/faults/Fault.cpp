#include "tests/faults/Fault.h"
#include "subjects/linked/Folder.h"

using namespace mlir;

namespace firfuzz {

ArrayRef<Fault> allFaults() {
  static const std::vector<Fault> table = [] {
    std::vector<Fault> faults;
    addSignatureFaults(faults);
    addCallerFaults(faults);
    addCalleeFaults(faults);
    addCopyFaults(faults);
    addFoldFaults(faults);
    return faults;
  }();
  return table;
}

void registerFaults() {
  for (const Fault &fault : allFaults())
    if (fault.folder)
      registerFolder(fault.subject(), fault.folder);
  for (const Fault &fault : allFaults())
    registerSubject(
        fault.subject(),
        [&fault](const Pipeline &pipeline,
                 MLIRContext &context) -> llvm::Expected<Transform> {
          llvm::Expected<Transform> ours = ownTransform(pipeline, context);
          if (!ours)
            return ours.takeError();
          return [&fault, ours = std::move(*ours)](ModuleOp module) {
            return LogicalResult(fault.plant(module, ours));
          };
        });
}

} // namespace firfuzz
