// RUN: fir-opt %s --abstract-result | FileCheck %s

// A global that points to data is left alone.

// CHECK: fir.global @f : !fir.ptr<f32>

fir.global @f : !fir.ptr<f32>
