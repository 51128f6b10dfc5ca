! Derived types: deep copies, defaults, polymorphism, final procedures and lists.
#include "checks.h"

module types
  implicit none
  integer, volatile :: two = 2, three = 3
  integer :: finalised = 0

  type point
    real(8) :: at(2) = [1d0, 2d0]
    real(4) :: weight = 0.5
    integer :: count = 3
    character(5) :: name = 'point'
  end type
  type field
    real(8), allocatable :: u(:)
    character(:), allocatable :: name
  end type
  type state
    type(field) :: fields(2)
    type(point), allocatable :: points(:)
  end type
  interface operator(+)
    module procedure add_fields
  end interface

  type, abstract :: law
    real(8) :: scale = 2
  contains
    procedure(response), deferred :: of
  end type
  abstract interface
    real(8) function response(self, x)
      import
      class(law), intent(in) :: self
      real(8), intent(in) :: x
    end function
  end interface
  type, extends(law) :: power
    real(8) :: exponent
  contains
    procedure :: of => power_of
  end type
  type, extends(law) :: series
    real(8), allocatable :: terms(:)
  contains
    procedure :: of => series_of
    final :: count_series
  end type
  type holder
    class(law), allocatable :: it
  end type

  type node
    real(8) :: value
    type(node), allocatable :: next
  end type
contains
  type(field) function add_fields(a, b)
    type(field), intent(in) :: a, b
    add_fields = field(a%u + b%u**2, a%name // b%name)
  end function

  subroutine reset(s, x)
    type(state), intent(out) :: s
    real(8), intent(in) :: x(:)
    s%fields(1) = field(x(1:3), 'a')
    s%fields(2) = field(x(4:6), 'b')
    allocate (s%points(two))
    s%points(2)%at = x(1:2)
  end subroutine

  real(8) function nested(x)
    real(8), intent(in) :: x(6)
    type(state) :: now, before
    integer :: step
    call reset(now, x)
    do step = 1, two
      before = now
      now%fields(1) = before%fields(1) + before%fields(2)
      now%points = [now%points, point(now%fields(1)%u(1:2))]
    end do
    nested = sum(now%fields(1)%u * before%fields(1)%u) * len(now%fields(1)%name) &
      + sum(now%points%at(1) * now%points%at(2) * now%points%weight * now%points%count)
  end function

  real(8) function power_of(self, x)
    class(power), intent(in) :: self
    real(8), intent(in) :: x
    power_of = self%scale * x**self%exponent
  end function

  real(8) function series_of(self, x)
    class(series), intent(in) :: self
    real(8), intent(in) :: x
    series_of = self%scale * sum(self%terms * x)
  end function

  subroutine count_series(self)
    type(series), intent(inout) :: self
    finalised = finalised + 1
  end subroutine

  real(8) function laws(x)
    real(8), intent(in) :: x(6)
    type(holder) :: list(2), other
    integer :: i
    finalised = 0
    allocate (list(1)%it, source=power(x(1), x(2)))
    allocate (series :: list(2)%it)
    select type (it => list(2)%it)
    class is (series)
      it%terms = x(3:5)**2
    end select
    laws = 0
    do i = 1, two
      other%it = list(i)%it
      laws = laws + other%it%of(x(6))**2
    end do
    deallocate (list(2)%it)
    laws = laws * (1 + finalised)
  end function

  real(8) function chain(x)
    real(8), intent(in) :: x(6)
    type(node), allocatable :: head, new
    integer :: i
    do i = 1, three
      allocate (new)
      new%value = x(i) * x(i + 3)
      call move_alloc(head, new%next)
      call move_alloc(new, head)
    end do
    new = head
    chain = head%value * new%next%value + new%next%next%value**2
  end function
end module

program main
  use types
  use checks
  CHECK(nested)
  CHECK(laws)
  CHECK(chain)
  call finish()
end program
