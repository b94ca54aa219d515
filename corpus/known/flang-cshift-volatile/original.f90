!firfuzz-flags: -O2 -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate argument.boundary argument.dim array.cshift array.eoshift attribute.volatile character.adjust home.module kind.other leaf.constant operand.scalar rank.2 section.any section.lower-rank statement.sequence statement.where stride.back stride.wide-back type.character type.logical variable.reused
module m1
  integer :: c(2) = [0, 3]
contains
  subroutine case1
    logical(8), volatile :: a(5,3)
    character(4) :: d(6,3)
    a = reshape([.false._8, .true._8, .true._8, .false._8, .false._8, .true._8, .true._8, .true._8, &
        .false._8, .true._8, .false._8, .false._8, .true._8, .false._8, .true._8], [5, 3])
    d = reshape(['szgn', 'ubip', 'ahov', 'fmta', 'cjqx', 'qxel', 'szgn', 'dkry', 'wdkr', 'kryf', &
        'mtah', 'fmta', 'xels', 'ryfm', 'xels', 'hovc', 'gnub', 'elsz'], [6, 3])
    associate (b => a(2:,3:1:-1))
      where (cshift(b(4:1:-1,3:1:-1), 4))
        where (eoshift(a(2:,1:3), c(1), .true._8, dim=2)) d(5:2:-1,1:3) = adjustr(d(:4,3:1:-1))
      end where
    end associate
    where (reshape([.true._8, .true._8, .false._8, .false._8, .true._8, .false._8], [3, 2])) &
        a(5:1:-2,2:1:-1) = .true._8
    if (any(a .neqv. reshape([.false._8, .true._8, .true._8, .false._8, .false._8, .true._8, .true._8, &
        .true._8, .false._8, .true._8, .false._8, .false._8, .true._8, .false._8, .true._8], [5, 3]))) &
        error stop 1
    if (any(d /= reshape(['szgn', 'ubip', 'ahov', 'fmta', 'cjqx', 'qxel', 'szgn', 'kryf', 'wdkr', &
        'kryf', 'szgn', 'fmta', 'xels', 'ryfm', 'xels', 'hovc', 'gnub', 'elsz'], [6, 3]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
