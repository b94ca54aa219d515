! RUN: flang -fc1 -emit-fir %s -o - | FileCheck %s

! The result of the function is freed.
! CHECK-LABEL: func.func @_QPscatter(
!       CHECK:   fir.allocmem !fir.array<?xi32>
!       CHECK:   fir.call @_QPplaces(
!       CHECK:   fir.freemem %{{.+}} : !fir.heap<!fir.array<?xi32>>
!       CHECK:   return
subroutine scatter(a, n)
  integer :: a(3), n
  interface
    function places(n)
      integer :: n, places(n)
    end function
  end interface
  a(places(n)) = 0
end subroutine
