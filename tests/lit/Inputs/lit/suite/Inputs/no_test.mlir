// RUN: mlir-opt %s --cse
This is no IR.
