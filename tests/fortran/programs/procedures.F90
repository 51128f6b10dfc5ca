! The ways in which procedures share data and call each other, old and new.
#include "checks.h"

module procedures
  implicit none
  integer, volatile :: three = 3
  real(8), allocatable :: work(:)
  real(8) :: coefficient
  abstract interface
    real(8) function curve(t)
      real(8), intent(in) :: t
    end function
  end interface
contains
  real(8) function shortcut(x)
    real(8), intent(in) :: x(6)
    if (x(2) == 0.7d0) then
      shortcut = x(1) * x(2)**2
    else
      shortcut = x(1) * x(2) * x(2)
    end if
  end function

  real(8) function shared(x)
    real(8), intent(in) :: x(6)
    real(8) :: a, b(2)
    common /block/ a, b
    if (.not. allocated(work)) allocate (work(6))
    work = x**2
    coefficient = x(1)
    a = x(2)
    b = x(3:4)
    shared = from_shared()
  end function

  real(8) function from_shared()
    real(8) :: all(3)
    common /block/ all
    from_shared = coefficient * sum(work) * product(all)
  end function

  real(8) function integral(f)
    procedure(curve) :: f
    integer :: i
    integral = 0
    do i = 1, three
      integral = integral + f(0.25d0 * i)
    end do
  end function

  real(8) function wave(t)
    real(8), intent(in) :: t
    wave = sin(t)
  end function

  real(8) function callbacks(x)
    real(8), intent(in) :: x(6)
    procedure(curve), pointer :: chosen
    real(8) :: rate
    rate = x(1) * x(2)
    chosen => wave
    callbacks = integral(decay) * chosen(x(3))
  contains
    real(8) function decay(t)
      real(8), intent(in) :: t
      decay = exp(-rate * t) * x(4)
    end function
  end function

  elemental real(8) function damped(v, by)
    real(8), intent(in) :: v
    real(8), intent(in), optional :: by
    damped = tanh(v)
    if (present(by)) damped = damped * by
  end function

  recursive real(8) function halves(v) result(total)
    real(8), intent(in) :: v(:)
    total = v(1)
    if (size(v) > 1) total = halves(v(1::2)) * (1 + halves(v(2::2)))
  end function

  real(8) function modern(x)
    real(8), intent(in) :: x(6)
    real(8) :: y(2 * three)
    integer :: i
    do concurrent(i = 1:6)
      y(i) = damped(x(i), x(1))
    end do
    forall (i = 1:2 * three) y(i) = y(7 - i) * y(i)
    associate (odd => y(1::2))
      block
        real(8) :: z(three)
        z = damped(odd)
        modern = halves(y) + sum(z)
      end block
    end associate
  end function

  real(8) function old(x)
    real(8), intent(in) :: x(6)
    real(8) :: a(2, 2), flat(4), t, cube
    integer :: i
    equivalence (a, flat)
    cube(t) = t**3
    flat = x(1:4)
    i = 0
10  i = i + 1
    go to (20, 30, 40), i
20  a(1, 2) = cube(a(2, 1))
    go to 10
30  a(2, 2) = a(2, 2) * a(1, 2)
    go to 10
40  old = flat(4) * dmax1(x(5), x(6))
    if (old > 1d9) print *, 'large', old, a
  end function
end module

program main
  use procedures
  use checks
  CHECK(shortcut)
  CHECK(shared)
  CHECK(callbacks)
  CHECK(modern)
  CHECK(old)
  call finish()
end program
