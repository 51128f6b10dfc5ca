! Derived types whose components the function replaces, a custom rule, and other kinds of numbers.
#include "checks.h"

module rules
  implicit none
  type gradient_rule
    procedure(rounded), pointer, nopass :: primal => rounded
    procedure(rounded_forward), pointer, nopass :: forward => rounded_forward
    procedure(rounded_reverse), pointer, nopass :: reverse => rounded_reverse
  end type
  type(gradient_rule) :: rounded__enzyme_register_gradient
contains
  subroutine rounded(x, y)
    real(8) :: x, y
    y = anint(x)
  end subroutine

  subroutine rounded_forward(x, dx, y, dy)
    real(8) :: x, dx, y, dy
    call rounded(x, y)
  end subroutine

  subroutine rounded_reverse(x, dx, y, dy)
    real(8) :: x, dx, y, dy
    dx = dx + dy
    dy = 0
  end subroutine
end module

module states
  use rules
  implicit none
  integer, volatile :: three = 3
  type state
    real(8), allocatable :: u(:), old(:)
    integer :: steps = 0
  end type
  type particle
    integer :: id
    real(8) :: mass
    real(4) :: charge
  end type
  type pair(k)
    integer, kind :: k
    real(k), allocatable :: v(:)
  end type
  type solver
    real(8), allocatable :: history(:)
    real(8) :: y
    procedure(decay), pointer :: step => null()
  end type
contains
  subroutine advance(s)
    type(state), intent(inout) :: s
    type(state) :: next
    next%old = s%u
    next%u = s%u**2
    next%steps = s%steps + 1
    s = next
  end subroutine

  subroutine produce(x, y)
    real(8), intent(in) :: x(:)
    real(8), allocatable, intent(out) :: y(:)
    y = x**3
  end subroutine

  real(8) function through_rule(x)
    real(8), intent(in) :: x
    call rounded(x * x, through_rule)
  end function

  recursive real(8) function energy(p) result(total)
    type(particle), intent(in) :: p(:)
    total = p(1)%id * p(1)%mass**2 * p(1)%charge
    if (size(p) > 1) total = total * energy(p(2:))
  end function

  real(8) function particles(x)
    use, intrinsic :: ieee_arithmetic
    use, intrinsic :: iso_c_binding
    real(8), intent(in) :: x(6)
    type(particle) :: p(three)
    type(pair(8)) :: a, b
    real(8), target :: flat(6)
    real(8), pointer :: view(:, :)
    p%id = [1, 2, 3]
    p%mass = x(1:3)
    p%charge = 0.5
    a%v = p%mass
    b = a
    flat = x
    call c_f_pointer(c_loc(flat), view, [2, 3])
    particles = energy(p) + norm2(p%mass) * b%v(2) * view(2, 3)
    if (ieee_is_nan(particles) .or. .not. ieee_is_finite(particles)) particles = 0
  end function

  subroutine decay(self)
    class(solver), intent(inout) :: self
    self%y = self%y * cos(self%y)
  end subroutine

  recursive subroutine solve(self, n)
    class(solver), intent(inout) :: self
    integer, intent(in) :: n
    call self%step()
    if (allocated(self%history)) then
      self%history(n) = self%y
      self%y = self%y + sum(self%history)
    end if
    if (n > 1) call solve(self, n - 1)
    call self%step()
  end subroutine

  real(8) function unused_component(x)
    real(8), intent(in) :: x(6)
    type(solver) :: s
    s%step => decay
    s%y = x(1) * x(2)
    call solve(s, three)
    unused_component = s%y
  end function

  real(4) function single(v)
    real(4), intent(in) :: v(:)
    real(4), allocatable :: w(:)
    w = [v, 12.0]
    single = norm2(w) + real(cmplx(v(1), v(2))**(-three + 5))
  end function
end module

program main
  use states
  use checks
  implicit none
  type(state) :: s, ds
  real(8), allocatable :: y(:), dy(:)
  real(8) :: slope
  real(4) :: dv(2)

  s%u = [2d0, 3d0]
  s%old = [0d0, 0d0]
  ds = state([1d0, 10d0], [100d0, 0d0])
  call enzyme_autodiff(advance, s, ds)
  call expect('replaced component', ds%u(1), 104d0)
  call expect('replaced component', ds%u(2), 60d0)
  call expect('value', s%u(2) + s%old(1) + s%steps, 12d0)

  dx = 0
  allocate (y(2))
  dy = [1d0, 2d0]
  call enzyme_autodiff(produce, x(1:2), dx(1:2), y, dy)
  call expect('allocated result', dx(2), 6 * x(2)**2)

  slope = 0
  call enzyme_autodiff(through_rule, 1.5d0, slope)
  call expect('custom rule', slope, 3d0)

  dv = 0
  call enzyme_autodiff(single, [3.0, 4.0], dv)
  call expect('single precision', real(dv(2), 8), 4d0 / 13 - 8)
  CHECK(particles)
  CHECK(unused_component)
  call finish()
end program
