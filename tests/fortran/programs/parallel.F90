! OpenMP and BLAS.
#include "checks.h"

module parallel
  use omp_lib
  implicit none
  integer, volatile :: many = 50
contains
  real(8) function loops(x)
    real(8), intent(in) :: x(6)
    real(8), allocatable :: y(:)
    real(8) :: total, t, scratch(2)
    integer :: i, n
    n = many
    allocate (y(n))
    total = 0
    !$omp parallel private(t, scratch) num_threads(2)
    !$omp do schedule(dynamic, 3)
    do i = 1, n
      scratch = x(1:2) * i / n
      t = sin(scratch(1)) * scratch(2)
      y(i) = t * x(3)
    end do
    !$omp do reduction(+:total)
    do i = 2, n
      total = total + y(i) * y(i - 1)
    end do
    !$omp end parallel
    loops = total * x(4)
  end function

  real(8) function sums(x)
    real(8), intent(in) :: x(6)
    real(8) :: bins(2), a, b
    integer :: i
    bins = 0
    a = 0
    b = x(6)
    !$omp parallel do reduction(+:bins) if(many > 10)
    do i = 1, many
      bins(1 + mod(i, 2)) = bins(1 + mod(i, 2)) + cos(x(1) * i) * x(2)
      !$omp atomic
      a = a + x(3)**2 * min(omp_get_num_threads(), 1)
      !$omp critical
      b = b + x(4) * x(5)
      !$omp end critical
    end do
    !$omp parallel if(many < 10)
    !$omp single
    b = b * x(1)
    !$omp end single
    !$omp end parallel
    sums = product(bins) + a * b
  end function

  real(8) function blas(x)
    real(8), intent(in) :: x(6)
    real(8), external :: ddot
    real(8) :: gram(2, 2), right(2)
    integer :: pivots(2), info
    call dgemm('N', 'T', 2, 2, 3, x(1), x, 2, x, 2, 0d0, gram, 2)
    right = x(3:4)
    call dgesv(2, 1, gram, 2, pivots, right, 2, info)
    blas = ddot(2, right, 1, x, 3)
  end function
end module

program main
  use parallel
  use checks
  CHECK(loops)
  CHECK_FORWARD(loops)
  CHECK(sums)
  CHECK(blas)
  call finish()
end program
