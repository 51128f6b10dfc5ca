! Each line that ends in a message has no derivative, and must be named with that message.
module refused
  implicit none
  integer, volatile :: n = 3
  type counted
    real(8) :: v
  contains
    procedure :: assign
    generic :: assignment(=) => assign
  end type
  type wrapper
    type(counted) :: inner
    real(8), allocatable :: more(:)
  end type
contains
  subroutine assign(to, from)
    class(counted), intent(out) :: to
    class(counted), intent(in) :: from
    to%v = 2 * from%v
  end subroutine

  real(8) function as_text(x)
    real(8), intent(in) :: x(3)
    real(8) :: y(3)
    character(99) :: line
    write (line, *) x
    read (line, *) y  ! it may read back an active value
    as_text = sum(y * x)
  end function

  real(8) function elsewhere(x)
    real(8), intent(in) :: x(3)
    real(8), external :: missing
    elsewhere = missing(x)  ! cannot differentiate `missing_`
  end function

  real(8) function anything(x)
    real(8), intent(in) :: x(3)
    class(*), allocatable :: box
    allocate (box, source=x(1))  ! flang's run-time library
    select type (box)
    type is (real(8))
      anything = box**2
    end select
  end function

  real(8) function own_assignment(x)
    real(8), intent(in) :: x(3)
    type(wrapper) :: a, b
    a%inner%v = x(1)
    b = a  ! flang's run-time library
    own_assignment = b%inner%v
  end function

  real(8) function bits(x)
    real(8), intent(in) :: x(3)
    bits = transfer(transfer(x(1), 0_8) / 2, 0d0)  ! the bits of an active float
  end function

  real(8) function bessel(x)
    real(8), intent(in) :: x(3)
    bessel = erfc_scaled(x(1))  ! flang's run-time library
  end function
end module

program main
  use enzyme
  use refused
  real(8) :: x(3) = 1, dx(3) = 0
  call enzyme_autodiff(as_text, x, dx)
  call enzyme_autodiff(elsewhere, x, dx)
  call enzyme_autodiff(anything, x, dx)
  call enzyme_autodiff(own_assignment, x, dx)
  call enzyme_autodiff(bits, x, dx)
  call enzyme_autodiff(bessel, x, dx)
end program
