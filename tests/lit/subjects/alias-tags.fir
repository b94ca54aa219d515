// This pass frees a wild pointer on a module without a data layout, such as the
// empty one on which a pass is first tried.
// RUN: firfuzz check --passes fir-add-alias-tags %s | FileCheck %s
// CHECK: @_QPs: proved
// RUN: echo 'func.func private @f()' > %t
// RUN: firfuzz check --passes fir-add-alias-tags %t %s > %t.out || [ $? = 1 ]
// RUN: FileCheck %s < %t.out

module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>>} {
  func.func @_QPs(%arg0: !fir.ref<i32> {fir.bindc_name = "a"}) {
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    fir.store %c1_i32 to %1 : !fir.ref<i32>
    return
  }
}
