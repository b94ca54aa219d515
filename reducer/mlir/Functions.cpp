// Reductions of a function's signature, and of its calls to match.

#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace firfuzz {

/// Whether `user` is a call that agrees with `function`, or takes its address
/// for nothing.
static bool canFollow(Operation *user, FunctionOpInterface function) {
  if (isa<fir::AddrOfOp, func::ConstantOp>(user))
    return user->use_empty();
  return isa<fir::CallOp, func::CallOp>(user) &&
         user->getNumOperands() == function.getNumArguments() &&
         user->getNumResults() == function.getNumResults();
}

static SmallVector<FunctionOpInterface> changeableFunctions(Editor &editor) {
  return llvm::filter_to_vector(
      editor.ops<FunctionOpInterface>(), [&](FunctionOpInterface function) {
        return isa<FunctionType>(function.getFunctionType()) &&
               llvm::all_of(editor.usersOf(function), [&](Operation *user) {
                 return canFollow(user, function);
               });
      });
}

/// Keeps a call's `arg_attrs` or `res_attrs` in step.
static void dropEntries(Operation *call, StringRef name,
                        const BitVector &dropped) {
  auto entries = call->getAttrOfType<ArrayAttr>(name);
  if (!entries)
    return;
  SmallVector<Attribute> kept;
  for (auto [index, entry] : llvm::enumerate(entries))
    if (index >= dropped.size() || !dropped[index])
      kept.push_back(entry);
  call->setAttr(name, ArrayAttr::get(call->getContext(), kept));
}

static void dropDispatchArguments(Editor &editor, fir::DispatchOp dispatch) {
  std::optional<uint32_t> passed = dispatch.getPassArgPos();
  BitVector dropped(dispatch.getArgs().size());
  for (unsigned index = dropped.size(); index--;) {
    if (index == passed || !editor.take())
      continue;
    dropped.set(index);
    dispatch.getArgsMutable().erase(index);
    if (passed && index < *passed)
      dispatch.setPassArgPos(*dispatch.getPassArgPos() - 1);
  }
  if (dropped.any())
    dropEntries(dispatch, "arg_attrs", dropped);
}

void dropArguments(Editor &editor) {
  for (FunctionOpInterface function : changeableFunctions(editor)) {
    BitVector dropped(function.getNumArguments());
    for (unsigned index = 0; index < dropped.size(); ++index)
      dropped[index] =
          (function.isExternal() || function.getArgument(index).use_empty()) &&
          editor.take();
    if (dropped.none())
      continue;
    if (failed(function.eraseArguments(dropped)))
      return editor.abandon();
    for (Operation *user : editor.usersOf(function)) {
      if (!isa<CallOpInterface>(user)) {
        user->getResult(0).setType(function.getFunctionType());
        continue;
      }
      user->eraseOperands(dropped);
      dropEntries(user, "arg_attrs", dropped);
    }
  }
  // With a table to look the method up in, its callee would disagree.
  if (editor.ops<fir::DTEntryOp>().empty())
    for (auto dispatch : editor.ops<fir::DispatchOp>())
      dropDispatchArguments(editor, dispatch);
}

static bool isOnlySaved(Value result) {
  return llvm::all_of(result.getUsers(), llvm::IsaPred<fir::SaveResultOp>);
}

static void dropCallResults(Operation *call, const BitVector &dropped) {
  for (unsigned index : dropped.set_bits())
    while (!call->getResult(index).use_empty())
      call->getResult(index).user_begin()->erase();
  dropEntries(call, "res_attrs", dropped);
  IRRewriter(call).eraseOpResults(call, dropped);
}

void dropResults(Editor &editor) {
  for (FunctionOpInterface function : changeableFunctions(editor)) {
    ArrayRef<Operation *> users = editor.usersOf(function);
    BitVector dropped(function.getNumResults());
    for (unsigned index = 0; index < dropped.size(); ++index)
      dropped[index] =
          llvm::all_of(users,
                       [&](Operation *user) {
                         return !isa<CallOpInterface>(user) ||
                                isOnlySaved(user->getResult(index));
                       }) &&
          editor.take();
    if (dropped.none())
      continue;
    if (failed(function.eraseResults(dropped)))
      return editor.abandon();
    for (Block &block : function.getFunctionBody())
      if (Operation &exit = block.back();
          !exit.getNumSuccessors() && exit.getNumOperands() == dropped.size())
        exit.eraseOperands(dropped);
    for (Operation *user : users) {
      if (isa<CallOpInterface>(user))
        dropCallResults(user, dropped);
      else
        user->getResult(0).setType(function.getFunctionType());
    }
  }
}

} // namespace firfuzz
