! Array assignment, sections, constructors and intrinsics.
#include "checks.h"

module arrays
  implicit none
  integer, volatile :: one = 1, two = 2, three = 3
contains
  real(8) function growing(x)
    real(8), intent(in) :: x(6)
    real(8), allocatable :: y(:), z(:)
    integer :: i
    y = [real(8) ::]
    do i = 1, three
      y = [y, x(i) * x(i + 1)]
    end do
    y = y(size(y):1:-1)
    allocate (z(0:4), source=x(5))
    z(1:3) = z(0:2) * y
    call move_alloc(z, y)
    growing = sum(y**2) * lbound(y, 1) + y(2) * y(4) + sum([(x(1:i)**i, i = 1, two), sin(x)])
  end function

  subroutine square(n, v)
    integer, intent(in) :: n
    real(8), intent(inout) :: v(n)
    v = v * v(1)
  end subroutine

  function doubled(v) result(w)
    real(8), intent(in) :: v(:)
    real(8), allocatable :: w(:)
    w = v * cshift(v, 1)
  end function

  real(8) function sections(x)
    real(8), intent(in) :: x(6)
    real(8), target :: a(2, 3)
    real(8), pointer :: row(:), own(:)
    a = reshape(x, [2, 3])
    row => a(2, :)
    call square(3, row)
    call square(3, a(1, :))
    allocate (own(three))
    own = doubled(row)
    a(1, [3, 1]) = a(2, [1, 2]) * own(1:2)
    where (a > 0.6d0) a = a**2
    sections = sum(a * a) + own(3)
    deallocate (own)
  end function

  real(8) function reductions(x)
    real(8), intent(in) :: x(6)
    real(8) :: a(2, 3)
    integer :: at(1)
    a = reshape(x, [2, 3], order=[two, one])
    at = findloc(x > 1, .true.)
    reductions = norm2(x * 1d200) / 1d200 + product(norm2(a, 1)) + sum(sum(a, two, mask=a > 0.5d0)**2) &
      + sum(product(a, one)) + sum(maxval(a, one) * minval(a, one)) + maxval(x) * x(at(1)) + sum(a(1, maxloc(a, two)))
  end function

  real(8) function rearranged(x)
    real(8), intent(in) :: x(6)
    real(8) :: a(2, 3), b(3, 3)
    a = spread(x(1:3), 1, 2) * spread(x(5:6), 2, 3)
    b = reshape(x, [3, 3], pad=[x(2)**2, x(1)])
    b = cshift(b, [1, -1, 5], two) * eoshift(b, 1, x(4), one) + matmul(transpose(a), a)
    rearranged = sum(b**2) + dot_product(unpack(pack(x, x > 0.8d0)**2, x < 0.8d0, x(6)), x) &
      + sum(pack(x(1:2), [.true., .false.], x(3:5))**3) + sum(transfer(x(2:4), x)**2)
  end function

  real(8) function scalars(x)
    real(8), intent(in) :: x(6)
    complex(8) :: z
    complex(4) :: w
    z = cmplx(x(1), x(2), 8)
    z = z**three + z**(-two) + z**z + sqrt(z) * conjg(exp(z))
    w = (1.5, 0.5)
    scalars = abs(z) * aimag(w**(-three)) + mod(-5 * x(3), x(2)) * modulo(-5 * x(3), x(2)) + x(4)**int(three, 8) &
      + fraction(x(5)) * scale(x(6), two) + set_exponent(x(3), three) + sign(x(1), -x(2)) * dim(x(5), x(4)) &
      + x(1) * (nint(x(5)) + spacing(x(2))) + atan2(x(1), x(2)) + erf(x(3)) + gamma(x(4))
  end function

  real(8) function noisy(x)
    real(8), intent(in) :: x(6)
    real(8) :: r(6)
    integer :: i, seed(64)
    character(20) :: label
    character(:), allocatable :: name
    real(8) :: weight
    seed = 7
    call random_seed(put=seed)
    noisy = 0
    do i = 1, three
      r = x
      noisy = noisy + r(i)**2
      call random_number(r)
      write (label, '(i0, a)') i, '.5'
      name = trim(adjustl(label)) // 'd0'
      read (name, *) weight
      noisy = noisy + weight * sum(r * x**2)
    end do
  end function
end module

program main
  use arrays
  use checks
  CHECK(growing)
  CHECK_FORWARD(growing)
  CHECK(sections)
  CHECK(reductions)
  CHECK(rearranged)
  CHECK(scalars)
  CHECK(noisy)
  call finish()
end program
