// RUN: fir-opt %s --abstract-result | FileCheck %s

// The pass accepts a global procedure pointer whose function returns a record.

// CHECK: fir.global @p

fir.global @p : !fir.boxproc<() -> !fir.type<t{a:i32}>>
