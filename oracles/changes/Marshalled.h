// What target-rewrite must keep of a function or a call, beside the values that
// its parameters carry.

#ifndef FIRFUZZ_ORACLES_CHANGES_MARSHALLED_H
#define FIRFUZZ_ORACLES_CHANGES_MARSHALLED_H

#include "oracles/Oracle.h"
#include "semantics/interpreter/Marshalling.h"
#include "subjects/contracts/AbstractResult.h"

namespace firfuzz {

/// Whether the output's values may travel as a target wants them to.
bool marshals(const Trial &trial);

/// Whether a signature of a transformation made elsewhere shows that they do.
bool looksMarshalled(const Trial &trial);

/// How `after` carries the values that `before` has after the trial's
/// `rewrite`.
std::optional<semantics::Marshalling> marshallingOf(const Trial &trial,
                                                    CallSignature before,
                                                    mlir::FunctionType after);

/// The attributes of an argument or a result of a function or a call. `list` is
/// `arg_attrs` or `res_attrs`.
mlir::DictionaryAttr attributesAt(mlir::Operation *op, llvm::StringRef list,
                                  size_t position);

/// The first way in which the attributes of `after` are not those of `before`,
/// each on its own argument, and those that the marshalling calls for. Its
/// cause and its detail lack their subject, as in "loses an attribute".
std::optional<Failure> findMisplacedAttribute(
    const Trial &trial, const semantics::Marshalling &marshalling,
    unsigned hiddenBuffers, mlir::Operation *before, mlir::Operation *after);

/// Whether two functions or calls take the same parameters for `byval`.
bool copyAlike(mlir::Operation *first, mlir::Operation *second,
               unsigned parameters);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_MARSHALLED_H
