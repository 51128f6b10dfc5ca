! What the markers of the module can pass.
#include "checks.h"

module arguments
  implicit none
  type model
    real(8), allocatable :: k(:)
    real(8) :: bias
    integer :: order = 2
  end type
contains
  real(8) function weighted(v, w, label)
    real(8), intent(in) :: v(:), w(:, :)
    character(*), intent(in) :: label
    weighted = len(label) * sum(v**2 * w(:, 2))
  end function

  subroutine predict(m, n, t, y)
    class(model), intent(in) :: m
    integer, intent(in) :: n
    real(8), value :: t
    real(8), intent(out) :: y(n)
    y = m%k**m%order * t + m%bias
  end subroutine

  subroutine resize(v)
    real(8), allocatable, intent(inout) :: v(:)
    v = [v**2, v(1) * v(2)]
  end subroutine

  real(4) function cube(t)
    real(4), value :: t
    cube = t**3
  end function

  real(8) function applied(g, t)
    real(8), external :: g
    real(8), intent(in) :: t
    applied = g(t) * t
  end function

  real(8) function twice(t)
    real(8), intent(in) :: t
    twice = 2 * t
  end function

  real(8) function slope(t)
    use enzyme
    real(8), intent(in) :: t
    slope = enzyme_fwddiff_real64(applied, twice, t, 1d0)
  end function

  real(8) function hosted(rate, t)
    use enzyme
    real(8), intent(in) :: rate, t
    hosted = 0
    call enzyme_autodiff(inner, t, hosted)
  contains
    real(8) function inner(s)
      real(8), intent(in) :: s
      inner = rate * s**2
    end function
  end function
end module

program main
  use arguments
  use checks
  implicit none
  interface
    subroutine own__enzyme_autodiff(f, v, dv, mark, w, other_mark, label)
      real(8), external :: f
      real(8) :: v(:), dv(:), w(:, :)
      integer :: mark, other_mark
      character(*) :: label
    end subroutine
  end interface
  type(model) :: m, dm
  real(8) :: w(3, 2) = 2, dv(3), y(2), dy(2), dy2(2), t
  real(8), allocatable :: a(:), da(:)

  ! A section with gaps, whose shadow has none.
  dv = 0
  call enzyme_autodiff(weighted, x(1::2), dv, enzyme_const, w, 'ab')
  call expect('section', dv(3), 8 * x(5))
  dv = 0
  call own__enzyme_autodiff(weighted, x(1::2), dv, enzyme_const, w, enzyme_const, 'ab')
  call expect('own interface', dv(3), 8 * x(5))

  m = model([2d0, 3d0], 1d0)
  dm = model([0d0, 0d0], 0d0)
  dy = [1d0, 10d0]
  call enzyme_autodiff(predict, m, dm, 2, enzyme_const, 0.5d0, y, dy)
  call expect('component', dm%k(2), 30d0)
  call expect('scalar component', dm%bias, 11d0)
  call enzyme_fwddiff(predict, enzyme_width, 2, enzyme_const, m, 2, 0.5d0, 1d0, -2d0, y, dy, dy2)
  call expect('first lane', dy(2), 9d0)
  call expect('second lane', dy2(1), -8d0)

  a = [2d0, 3d0]
  da = [1d0, 0d0]
  call enzyme_fwddiff(resize, a, da)
  call expect('allocatable', da(1) + 10 * da(3) + 100 * size(da), 334d0)

  call expect('by value', real(enzyme_autodiff_real32(cube, 2.0), 8), 12d0)
  t = 0
  call enzyme_autodiff(slope, 3d0, t)
  call expect('second derivative', t, 4d0)
  call expect('internal procedure', hosted(3d0, 2d0), 12d0)
  call finish()
end program
