! The markers and tags. `enzyme-flang` compiles this module itself, and it has no code to link.
module enzyme_markers
  implicit none

  ! Any arguments can be passed to these. `enzyme-flang` fits them to the procedure that is differentiated.
  external :: f__enzyme_autodiff, f__enzyme_fwddiff
  real(4), external :: f__enzyme_autodiff_real32, f__enzyme_fwddiff_real32
  real(8), external :: f__enzyme_autodiff_real64, f__enzyme_fwddiff_real64

  interface
    subroutine f__enzyme_solve(residual, solver, x, n, data, tolerance)
      external :: residual, solver
      real(8) :: x(*)
      integer, value :: n
      type(*) :: data
      !dir$ ignore_tkr (r) data
      real(8), value :: tolerance
    end subroutine

    subroutine f__enzyme_fixed_point(residual, solver, x, n, data, tolerance)
      external :: residual, solver
      real(8) :: x(*)
      integer, value :: n
      type(*) :: data
      !dir$ ignore_tkr (r) data
      real(8), value :: tolerance
    end subroutine
  end interface
end module

module enzyme
  use, intrinsic :: iso_c_binding, only: c_int
  use enzyme_markers, only: &
    enzyme_autodiff => f__enzyme_autodiff, enzyme_fwddiff => f__enzyme_fwddiff, &
    enzyme_solve => f__enzyme_solve, enzyme_fixed_point => f__enzyme_fixed_point, &
    enzyme_autodiff_real32 => f__enzyme_autodiff_real32, enzyme_fwddiff_real32 => f__enzyme_fwddiff_real32, &
    enzyme_autodiff_real64 => f__enzyme_autodiff_real64, enzyme_fwddiff_real64 => f__enzyme_fwddiff_real64
  implicit none
  private :: c_int

  integer(c_int), bind(c) :: enzyme_const, enzyme_dup, enzyme_dupnoneed, enzyme_out
  integer(c_int), bind(c) :: enzyme_width, enzyme_memory_budget, enzyme_primal_return
  integer(c_int), bind(c) :: enzyme_runtime_activity, enzyme_strong_zero, enzyme_scalar, enzyme_vector
end module
