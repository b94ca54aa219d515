#include "draws.F90"
program intrinsics
  use draws
  implicit none
  integer :: round, m, n
  do round = 1, rounds
    m = draw(0, 3)
    n = draw(0, 4)
    call reductions(reshape(numbers(4 * m * n, -3, 3), [2 * m, n, 2]), m, n)
    call products(reshape(numbers(m * n, -3, 3), [m, n]), numbers(n, -3, 3))
    call moves(reshape(numbers(m * n, -9, 9), [m, n]), numbers(n, -5, 5), m)
    call strings(text(2 * n), text(m), draw(0, 1) == 1)
  end do
contains
  subroutine reductions(whole, m, n)
    integer, intent(in) :: whole(:, :, :), m, n
    integer :: d
    logical :: mask(m, n, 2), back
    d = draw(1, 3)
    back = draw(0, 1) == 1
    mask = reshape(numbers(2 * m * n, 0, 2), shape(mask)) > 0
    associate (a => whole(2 * m:1:-2, :, :))
      SHOW(sum(a))
      SHOW(sum(a, d, mask))
      SHOW(sum(real(a), mask=mask))
      SHOW(sum(cmplx(a, 1), back))
      SHOW(product(a, d))
      SHOW(product(cmplx(a(:, :, 1), 1), 1))
      SHOW(maxval(a, mask))
      SHOW(minval(real(a), d, mask))
      SHOW(maxval(real(a)))
      SHOW(maxloc(a, mask, back=back))
      SHOW(minloc(real(a), kind=8))
      SHOW(minloc(a, d, mask, back=back))
      SHOW(findloc(a, 1, mask, back=back))
      SHOW(findloc(a, 2.0, d))
      SHOW(iall(a, mask) + iany(a) + iparity(a))
      SHOW(iany(a, d))
    end associate
    SHOW([all(mask), any(mask), parity(mask)])
    SHOW(all(mask, d) .neqv. parity(mask, d))
    SHOW(any(mask, d))
    SHOW(count(mask))
    SHOW(count(mask, d, kind=8))
  end

  subroutine products(a, v)
    integer, intent(in) :: a(:, :), v(:)
    SHOW(dot_product(v, v + 1))
    SHOW(dot_product(real(v), v))
    SHOW(dot_product(cmplx(v, 1), cmplx(2, v)))
    SHOW(dot_product(v > 0, v < 2))
    SHOW(matmul(a, v))
    SHOW(matmul(real(v), transpose(a)))
    SHOW(matmul(a, transpose(a)))
    SHOW(matmul(transpose(a), cmplx(a, 1)))
    SHOW(matmul(a > 0, v > 0))
  end

  subroutine moves(a, v, m)
    integer, intent(in) :: a(:, :), v(:), m
    integer :: k, i
    k = draw(-5, 5)
    SHOW(transpose(a))
    SHOW(cshift(v, k))
    SHOW(cshift(a, v))
    SHOW(cshift(a, k, 2))
    SHOW(eoshift(v, k))
    SHOW(eoshift(a, v, v * 10))
    SHOW(eoshift(a, k, 7, 2))
    SHOW(reshape(a, [size(v), m]))
    SHOW(reshape(a, [2, 3, m], [1, 2], [3, 1, 2]))
    SHOW(pack(a, a > 0))
    SHOW(pack(v, v > 0, v * 2))
    SHOW(unpack(v, v > 0, k))
    SHOW(spread(a, draw(1, 3), m))
    SHOW(transfer(a, [0]))
    SHOW([(v(:i), i, i = 1, size(v))])
  end

  subroutine strings(s, t, back)
    character(*), intent(in) :: s, t
    logical, intent(in) :: back
    character(2) :: words(4)
    words = [text(2), text(2), text(2), text(2)]
    SHOW([s < t, s == t, s > t])
    SHOW(trim(s) // t)
    SHOW(adjustl(s))
    SHOW(adjustr(s))
    SHOW(repeat(t, len(s)))
    SHOW([index(s, t, back), scan(s, t, back), verify(s, t, back)])
    SHOW(maxval(words))
    SHOW(minloc(words, back=back))
    SHOW(eoshift(words, 1))
    SHOW([(trim(words(1)), m = 1, 2)])
  end
end
