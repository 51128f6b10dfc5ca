! Assumed-shape and automatic arrays, sections, a derived type, intrinsics, printing and dgemm, in both modes.
module model
  implicit none
  type settings
    integer :: steps
    real(8) :: rate
  end type
contains
  subroutine relax(u, how)
    real(8), intent(inout) :: u(:)
    type(settings), intent(in) :: how
    integer :: n, step
    n = size(u)
    do step = 1, how%steps
      u(2:n - 1) = u(2:n - 1) + how%rate * (u(1:n - 2) - 2 * u(2:n - 1) + tanh(u(3:n)))
    end do
  end subroutine

  real(8) function energy(x)
    real(8), intent(in) :: x(4, 4)
    real(8) :: square(4, 4)
    call dgemm('N', 'T', 4, 4, 4, x(1, 2), x, 4, x, 4, 0d0, square, 4)
    call relax(square(2, :), settings(3, x(1, 1)))
    energy = dot_product(square(2, :), x(:, 3)) + maxval(square) + sum(matmul(square, x))
    if (energy > 1d3) print *, 'large:', energy
  end function
end module

program arrays
  use model
  implicit none
  interface
    subroutine autodiff(f, x, dx) bind(c, name='__enzyme_autodiff')
      real(8), external :: f
      real(8) :: x(*), dx(*)
    end subroutine
    real(8) function fwddiff(f, x, dx) bind(c, name='__enzyme_fwddiff')
      real(8), external :: f
      real(8) :: x(*), dx(*)
    end function
  end interface
  real(8) :: x(16), gradient(16), step(16), difference
  integer :: i

  x = [(sin(0.3d0 + 1.7d0 * i * i), i = 1, 16)]
  gradient = 0
  call autodiff(energy, x, gradient)
  do i = 1, 16
    step = 0
    step(i) = 1
    difference = (energy(x + 1d-6 * step) - energy(x - 1d-6 * step)) / 2d-6
    if (.not. abs(gradient(i) - difference) < 1d-6) error stop 'the gradient is wrong'
    if (.not. abs(fwddiff(energy, x, step) - difference) < 1d-6) error stop 'the tangent is wrong'
  end do
  print '(a)', 'ok'
end program
