! Assignments whose sides overlap, pointers, and arrays of derived types.
#include "checks.h"

module aliases
  implicit none
  integer, volatile :: n3=3, zero=0
  real(8), target :: g(6)
  type vec
    real(8) :: c(3)
  end type
  type cell
    real(8), pointer :: p(:) => null()
    type(cell), pointer :: next => null()
  end type
  type grid
    real(8), allocatable :: u(:,:)
    integer, allocatable :: idx(:)
    logical, allocatable :: on(:)
    complex(8), allocatable :: z(:)
    character(8), allocatable :: names(:)
  end type
  type counted
    real(8), allocatable :: v(:)
  contains
    final :: count_one
  end type
  integer :: finalised
contains
  impure elemental subroutine count_one(s)
    type(counted), intent(inout) :: s
    finalised = finalised + 1
  end subroutine

  real(8) function molded(x)
    real(8), intent(in) :: x(6)
    real(8), allocatable :: y(:)
    type(counted), allocatable :: a(:)
    finalised = 0
    allocate(y, mold=x)
    allocate(a(3))
    y(:) = x**2
    a(2)%v = y
    molded = product(a(2)%v(1:2))
    deallocate(a)
    molded = molded*finalised
  end function

  function rev() result(p)
    real(8), pointer :: p(:)
    p => g(6:1:-1)
  end function

  real(8) function overlapping(x)
    real(8), intent(in) :: x(6)
    real(8), allocatable, target :: a(:)
    real(8), pointer :: p(:)
    real(8), allocatable :: e(:)
    g = x**2
    g = rev()
    a = x
    p => a
    a = p(6:1:-1)
    p(2:6) = a(1:5)
    a = a(2:n3+1)
    allocate(e(zero))
    e = x(1:zero)
    overlapping = g(1)*g(5) + a(1)*a(3)**2 + sum(e) + norm2(e)
  end function

  real(8) function linked_list(x)
    real(8), intent(in) :: x(6)
    type(cell), pointer :: head, c
    integer :: i
    head => null()
    do i=1,n3
      allocate(c); allocate(c%p(2)); c%p = x(i:i+1)**2; c%next => head; head => c
    end do
    linked_list = 1
    do while (associated(head))
      linked_list = linked_list*sum(head%p); c => head; head => head%next; deallocate(c%p); deallocate(c)
    end do
  end function

  elemental type(vec) function sq(v)
    type(vec), intent(in) :: v
    sq%c = v%c*v%c(1)
  end function

  real(8) function arrays_of_types(x)
    real(8), intent(in) :: x(6)
    type(vec), allocatable :: v(:), w(:,:)
    type(grid) :: a, b(2)
    integer :: st
    character(40) :: msg
    v = [vec(x(1:3)), vec(x(4:6))]
    v = sq(v(2:1:-1))
    w = spread(v,1,2)
    v = pack(w, w%c(1) > 0.5d0)
    allocate(a%u(-1:1,0:1), source=reshape(x,[3,2]))
    allocate(a%u(2,2), stat=st, errmsg=msg)
    a%idx = [3,1,2]; a%on = x > 1; a%z = cmplx(x(1:2),x(3:4),8); a%names=['ab','cd']
    b = a
    b(2)%idx = b(2)%idx(3:1:-1)
    b(1) = b(2)
    arrays_of_types = sum(v%c(2)) + b(1)%u(-1,1)*sum(x(b(1)%idx)*x(1:3)) &
      + sum(x,b(1)%on)*abs(sum(b(1)%z**2))*st*len_trim(msg)*len_trim(b(2)%names(2))
  end function

  real(8) function workshare(x)
    real(8), intent(in) :: x(6)
    real(8) :: a(n3,2), s
    real(8), save :: last = 0
    integer :: i
    last = x(1)
    a = reshape(x,[3,2])
    !$omp parallel workshare
    a = a*sin(a)
    !$omp end parallel workshare
    s = -1d9
    !$omp parallel do reduction(max:s) collapse(1)
    do i=1,3
      s = max(s, a(i,1)*a(i,2))
    end do
    workshare = s*last + x(2)**x(3) + minloc(x,1)*x(4)
  end function

  real(8) function masked(x)
    real(8), intent(in) :: x(6)
    real(8) :: a(n3,2)
    integer :: i
    a = reshape(x,[3,2])
    forall (i=1:n3) a(i,:) = a(n3+1-i,:)**2
    where (a(:,1) > 0.3d0)
        a(:,1) = a(n3:1:-1,1)*a(:,2)
    elsewhere
        a(:,2) = 3*a(:,1)
    end where
    masked = sum(a(:,1)*a(:,2)*[1,2,3])
  end function
end module

program main
  use aliases
  use checks
  CHECK(overlapping)
  CHECK(linked_list)
  CHECK(arrays_of_types)
  CHECK_FORWARD(arrays_of_types)
  CHECK(workshare)
  CHECK(masked)
  CHECK(molded)
  call finish()
end program
