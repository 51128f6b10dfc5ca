module model
  implicit none
  type, abstract :: law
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
contains
  real(8) function total(given, x)
    class(law), intent(in) :: given
    real(8), intent(in) :: x(:)
    class(law), allocatable :: own
    own = given
    total = own%of(x(1)) * x(2)
  end function

  subroutine gradient(given, x, dx)
    use enzyme
    class(law), intent(in) :: given
    real(8) :: x(:), dx(:)
    call enzyme_autodiff(total, enzyme_const, given, x, dx)
  end subroutine
end module
