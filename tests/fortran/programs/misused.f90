! Each line that ends in a message is a mistake, and must be named with that message.
module misused
  use enzyme
  implicit none
contains
  real(8) function f(n, x)
    integer :: n
    real(8) :: x(:)
    f = x(n)
  end function

  real(8) function by_value(t)
    real(8), value :: t
    by_value = t
  end function

  function whole(x)
    real(8) :: x(2), whole(2)
    whole = x
  end function

  subroutine owning(x)
    real(8), allocatable :: x(:)
  end subroutine

  subroutine pointing(x)
    real(8), pointer :: x(:)
  end subroutine

  subroutine mistakes(g, n)
    procedure(f) :: g
    integer :: n
    real(8) :: x(3), dx(3), short(2), square(3, 3)
    real(4) :: single(3)
    call enzyme_autodiff(f, n, x)  ! there is no shadow for argument 2 of `misused::f`
    call enzyme_autodiff(f, enzyme_const, n, x, dx, dx)  ! too many arguments
    call enzyme_autodiff(f, n, x, single)  ! should be `real(8)`, but is `real(4)`
    call enzyme_autodiff(f, n, x, short)  ! has 2 elements, and needs 3
    call enzyme_autodiff(f, n, square, square)  ! should have rank 1
    call enzyme_autodiff(f, 1_8, x, dx)  ! should be `integer(4)`, but is `integer(8)`
    call enzyme_autodiff(g, n, x, dx)  ! must name the procedure
    call enzyme_autodiff()  ! must name the procedure
    call enzyme_autodiff(by_value, x(1))  ! which a `call` drops
    call enzyme_autodiff(whole, x, dx)  ! is not a single number
    call enzyme_autodiff(owning, x, dx)  ! must be allocatable
    call enzyme_autodiff(pointing, x, dx)  ! is a pointer
    call enzyme_fwddiff(f, enzyme_width, n, n, x, dx)  ! must be followed by a constant
  end subroutine
end module
