#tbaa_root = #llvm.tbaa_root<id = "Flang function root f0">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "dummy arg data", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "dummy arg data/_QFfEa1", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "dummy arg data/_QFfEa0", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: !fir.box<!fir.array<?x?xi8>>, %arg1: !fir.box<!fir.array<?x?xi8>>, %arg2: i8) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 {uniq_name = "_QFfEa0"} : (!fir.box<!fir.array<?x?xi8>>, !fir.dscope) -> !fir.box<!fir.array<?x?xi8>>
    %c0 = arith.constant 0 : index
    %2:3 = fir.box_dims %1, %c0 : (!fir.box<!fir.array<?x?xi8>>, index) -> (index, index, index)
    %c1 = arith.constant 1 : index
    %3:3 = fir.box_dims %1, %c1 : (!fir.box<!fir.array<?x?xi8>>, index) -> (index, index, index)
    %c-3 = arith.constant -3 : index
    %4 = fir.shift %c-3, %c-3 : (index, index) -> !fir.shift<2>
    %5 = fir.declare %arg1(%4) dummy_scope %0 {uniq_name = "_QFfEa1"} : (!fir.box<!fir.array<?x?xi8>>, !fir.shift<2>, !fir.dscope) -> !fir.box<!fir.array<?x?xi8>>
    %c0_0 = arith.constant 0 : index
    %6:3 = fir.box_dims %5, %c0_0 : (!fir.box<!fir.array<?x?xi8>>, index) -> (index, index, index)
    %7 = arith.minsi %2#1, %6#1 : index
    %c1_1 = arith.constant 1 : index
    %8:3 = fir.box_dims %5, %c1_1 : (!fir.box<!fir.array<?x?xi8>>, index) -> (index, index, index)
    %9 = arith.minsi %3#1, %8#1 : index
    %c1_2 = arith.constant 1 : index
    fir.do_loop %arg3 = %c1_2 to %9 step %c1_2 {
      %c1_4 = arith.constant 1 : index
      fir.do_loop %arg4 = %c1_4 to %7 step %c1_4 {
        %c-1 = arith.constant -1 : index
        %11 = arith.addi %arg4, %c-1 : index
        %c-1_5 = arith.constant -1 : index
        %12 = arith.addi %arg3, %c-1_5 : index
        %13 = fir.coordinate_of %5, %11, %12 : (!fir.box<!fir.array<?x?xi8>>, index, index) -> !fir.ref<i8>
        %14 = fir.load %13 {tbaa = [#tbaa_tag]} : !fir.ref<i8>
        %c-127_i8 = arith.constant -127 : i8
        %15 = math.absi %c-127_i8 : i8
        %16 = math.ctpop %arg2 : i8
        %17 = arith.remui %15, %16 : i8
        %18 = arith.addi %14, %17 : i8
        %19 = fir.array_coor %1 %7, %arg3 : (!fir.box<!fir.array<?x?xi8>>, index, index) -> !fir.ref<i8>
        fir.store %18 to %19 {tbaa = [#tbaa_tag1]} : !fir.ref<i8>
      }
    }
    %c1_3 = arith.constant 1 : index
    %10 = fir.do_loop %arg3 = %c1_3 to %9 step %c1_3 -> index {
      %c1_4 = arith.constant 1 : index
      fir.do_loop %arg4 = %c1_4 to %7 step %c1_4 {
        %c-4 = arith.constant -4 : index
        %12 = arith.addi %arg4, %c-4 : index
        %c-4_5 = arith.constant -4 : index
        %13 = arith.addi %arg3, %c-4_5 : index
        %14 = fir.array_coor %5(%4) %12, %13 : (!fir.box<!fir.array<?x?xi8>>, !fir.shift<2>, index, index) -> !fir.ref<i8>
        %15 = fir.load %14 {tbaa = [#tbaa_tag]} : !fir.ref<i8>
        %16 = arith.addi %15, %15 : i8
        %17 = fir.array_coor %1 %arg4, %9 : (!fir.box<!fir.array<?x?xi8>>, index, index) -> !fir.ref<i8>
        fir.store %16 to %17 {tbaa = [#tbaa_tag1]} : !fir.ref<i8>
      }
      %11 = arith.addi %arg3, %c1_3 : index
      fir.result %11 : index
    }
    return
  }
}
