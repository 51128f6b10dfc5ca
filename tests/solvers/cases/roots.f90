! The data of a solve is an array, or a derived type.
module roots
  use enzyme
  implicit none
  type line
    real(8) :: slope
    real(8), allocatable :: offsets(:)
  end type
contains
  subroutine cubic(x, r, p)
    real(8) :: x(2), r(2), p(2)
    r = x**3 - p
  end subroutine

  subroutine newton(x, p)
    real(8) :: x(2), p(2)
    integer :: k
    do k = 1, 30
      x = (2 * x + p / x**2) / 3
    end do
  end subroutine

  subroutine step(x, next, it)
    type(line) :: it
    real(8) :: x(size(it%offsets)), next(size(it%offsets))
    next = it%slope * x + it%offsets
  end subroutine

  subroutine repeat(x, it)
    type(line) :: it
    real(8) :: x(size(it%offsets))
    x = it%offsets / (1 - it%slope)
  end subroutine

  real(8) function total(p)
    real(8) :: p(2), x(2), y(2)
    type(line) :: it
    x = 1
    call enzyme_solve(cubic, newton, x, 2, p, 1d-12)
    it = line(0.5d0, x)
    y = 0
    call enzyme_fixed_point(step, repeat, y, 2, it, 1d-12)
    total = sum(y)
  end function
end module

program main
  use roots
  real(8) :: p(2) = [8, 27], dp(2) = 0
  call enzyme_autodiff(total, p, dp)
  if (abs(total(p) - 10) + maxval(abs(dp - [2d0 / 12, 2d0 / 27])) < 1d-12) print *, 'ok'
end program
