! Seeded data for the programs that exercise the runtime, and checksums of what
! they compute.
#define SHOW(...) call show(__LINE__, digest(__VA_ARGS__))
module draws
  implicit none
  integer(8) :: state = 20240229
  integer, parameter :: rounds = 12
  interface
    subroutine show(line, checksum)
      integer, value :: line, checksum
    end
  end interface
  interface digest
    module procedure of0, of1, of2, of3
  end interface
contains
  integer function draw(low, high)
    integer, intent(in) :: low, high
    state = mod(state * 48271, 2147483647_8)
    draw = low + int(mod(state / 7, int(high - low + 1, 8)))
  end

  function numbers(n, low, high)
    integer, intent(in) :: n, low, high
    integer :: numbers(n), i
    do i = 1, n
      numbers(i) = draw(low, high)
    end do
  end

  function text(n)
    integer, intent(in) :: n
    character(n) :: text
    integer :: i, k
    do i = 1, n
      k = draw(1, 4)
      text(i:i) = '  ab'(k:k)
    end do
  end

  pure integer function mix(sum, number)
    integer, intent(in) :: sum, number
    mix = int(modulo(sum * 31_8 + number, 1000003_8))
  end

  ! Reals hold small whole numbers, so no order of a sum rounds.
  pure integer function of0(x) result(sum)
    class(*), intent(in) :: x
    integer :: i
    select type (x)
    type is (integer)
      sum = mix(1, x)
    type is (integer(8))
      sum = mix(2, int(x))
    type is (real)
      sum = mix(3, int(max(min(x, 1e6), -1e6)))
    type is (complex)
      sum = mix(int(x%re), int(x%im))
    type is (logical)
      sum = merge(4, 5, x)
    type is (character(*))
      sum = len(x)
      do i = 1, len(x)
        sum = mix(sum, ichar(x(i:i)))
      end do
    class default
      sum = -1
    end select
  end

  pure integer function of1(x) result(sum)
    class(*), intent(in) :: x(:)
    integer :: i
    sum = size(x)
    do i = 1, size(x)
      sum = mix(sum, of0(x(i)))
    end do
  end

  pure integer function of2(x) result(sum)
    class(*), intent(in) :: x(:, :)
    integer :: i
    sum = size(x, 1)
    do i = 1, size(x, 2)
      sum = mix(sum, of1(x(:, i)))
    end do
  end

  pure integer function of3(x) result(sum)
    class(*), intent(in) :: x(:, :, :)
    integer :: i
    sum = size(x, 1)
    do i = 1, size(x, 3)
      sum = mix(sum, of2(x(:, :, i)))
    end do
  end
end
