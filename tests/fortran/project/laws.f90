module laws
  use model
  implicit none
  type, extends(law) :: cubic
    real(8), allocatable :: factors(:)
  contains
    procedure :: of
  end type
  interface
    real(8) function cube(x) bind(c)
      real(8), value :: x
    end function
  end interface
contains
  real(8) function of(self, x)
    class(cubic), intent(in) :: self
    real(8), intent(in) :: x
    of = sum(self%factors) * cube(x)
  end function
end module

! Its caller has no interface for it.
real(8) function last(n, x)
  real(8) :: x(n)
  last = x(n)**2
end function
