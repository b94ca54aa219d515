!firfuzz-flags: -O3 -fstack-arrays -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: actual.section alias.pointer dummy.assumed-shape dummy.contiguous dummy.explicit dummy.intent dummy.optional dummy.pointer elemental.bits function.elemental function.operator kind.other leaf.constant length.deferred operand.scalar parameter.value rank.2 section.any statement.block statement.sequence statement.twice stride.back stride.wide subscript.vector type.character
module m1
  interface operator(.o.)
    procedure last
  end interface
contains
  elemental function last(x, y) result(r)
    character(4, 2), intent(in) :: x
    character(4, 2) :: r
    character(4, 2), value :: y
    r = x
    r = y
  end function
  subroutine work(b, e, g)
    character(:, 2), pointer, optional :: b(:)
    character(4, 2), pointer :: c(:)
    integer(8), optional, contiguous, intent(inout) :: e(:,:)
    integer(8), intent(in) :: g(3)
    c => b(3:6)
    block
      c(4:1:-1) = (2_'szgn' .o. 2_'    ')
    end block
    block
      c(4:1:-1) = (2_'szgn' .o. 2_'    ')
    end block
    e(g(3:1:-1),4:1:-1) = ieor(reshape([8_8, 4_8, 5_8, 3_8, 7_8, 11_8, 2_8, 10_8, 12_8, 1_8, 6_8, 9_8], &
        [3, 4]), 1_8)
  end subroutine
  subroutine case1
    character(:, 2), pointer :: a(:)
    integer(8) :: d(5,6) = reshape([10_8, 11_8, 12_8, 13_8, 14_8, 15_8, 16_8, 17_8, 18_8, 19_8, 20_8, &
        21_8, 22_8, 23_8, 24_8, 25_8, 26_8, 27_8, 28_8, 29_8, 30_8, 31_8, 32_8, 33_8, 34_8, 35_8, 36_8, &
        37_8, 38_8, 39_8], [5, 6])
    integer(8) :: f(7) = [-2_8, 1_8, 5_8, 3_8, 1_8, 1_8, 3_8]
    allocate(a(8), source=[2_'b  b', 2_'    ', 2_' ab ', 2_' b  ', 2_'b  b', 2_'baab', 2_'    ', &
        2_'a aa'])
    call work(a, d, f(3:7:2))
    if (any(a /= [2_'b  b', 2_'    ', 2_'    ', 2_'    ', 2_'    ', 2_'    ', 2_'    ', 2_'a aa'])) &
        error stop 1
    if (any(d /= reshape([7_8, 11_8, 0_8, 13_8, 8_8, 11_8, 16_8, 3_8, 18_8, 13_8, 6_8, 21_8, 2_8, 23_8, &
        10_8, 5_8, 26_8, 9_8, 28_8, 4_8, 30_8, 31_8, 32_8, 33_8, 34_8, 35_8, 36_8, 37_8, 38_8, 39_8], [5, &
        6]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
