! RUN: bbc -emit-fir %s -o - | fir-opt --cse | FileCheck %s
! RUN: %flang_fc1 -emit-llvm -O1 %s -o - | FileCheck %s

integer function square(i)
  integer, intent(in) :: i
  square = (i + 1) * (i + 1)
end function
