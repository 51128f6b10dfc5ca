! CHECK(f) compares the value and the gradient of f(x) with a plain call and with central differences.
#define CHECK(f) dx = 0; call compare(#f, f, enzyme_autodiff_real64(f, enzyme_primal_return, x, dx))
#define CHECK_FORWARD(f) call compare_slope(#f, f, enzyme_fwddiff_real64(f, x, direction))

module checks
  use enzyme
  implicit none
  real(8) :: x(6) = [0.3d0, 0.7d0, 1.1d0, 0.9d0, 1.6d0, 0.45d0], dx(6)
  real(8) :: direction(6) = [1d0, -2d0, 0.5d0, 3d0, -1d0, 0.25d0]
  logical :: failed = .false.
  abstract interface
    real(8) function objective(x)
      real(8), intent(in) :: x(6)
    end function
  end interface
contains
  subroutine expect(name, got, wanted)
    character(*), intent(in) :: name
    real(8), intent(in) :: got, wanted
    if (abs(got - wanted) <= 1d-6 * (1 + abs(wanted))) return
    print *, name, ': got', got, 'for', wanted
    failed = .true.
  end subroutine

  subroutine compare_slope(name, f, slope, along)
    character(*), intent(in) :: name
    procedure(objective) :: f
    real(8), intent(in) :: slope
    real(8), intent(in), optional :: along(6)
    real(8) :: step(6), above, below
    step = 1d-6 * direction
    if (present(along)) step = 1d-6 * along
    above = f(x + step)
    below = f(x - step)
    call expect(name, slope, (above - below) / 2d-6)
  end subroutine

  subroutine compare(name, f, value)
    character(*), intent(in) :: name
    procedure(objective) :: f
    real(8), intent(in) :: value
    integer :: i, k
    call expect(name // ' itself', value, f(x))
    do i = 1, 6
      call compare_slope(name, f, dx(i), [(merge(1d0, 0d0, k == i), k = 1, 6)])
    end do
  end subroutine

  subroutine finish()
    if (failed) error stop 'wrong'
    print '(a)', 'ok'
  end subroutine
end module
