! The model of ../kernels/heat.c, as a Fortran programmer writes it. heat_main.c supplies the data and the clock.
module heat
  use, intrinsic :: iso_c_binding
  use enzyme
  implicit none
contains
  subroutine step(dt, diffusivity, u, next)
    real(8), intent(in) :: dt, diffusivity(:, :), u(:, :)
    real(8), intent(inout) :: next(:, :)
    integer :: i, j
    do j = 2, size(u, 2) - 1
      do i = 2, size(u, 1) - 1
        next(i, j) = u(i, j) + dt * diffusivity(i, j) * (u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1) - 4 * u(i, j))
      end do
    end do
  end subroutine

  real(8) function misfit(nx, ny, steps, dt, initial, diffusivity, measured, work) bind(c)
    integer(c_int), value :: nx, ny, steps
    real(8), value :: dt
    real(8), intent(in) :: initial(nx, ny), diffusivity(nx, ny), measured(nx, ny)
    real(8), intent(out), target :: work(nx, ny, 2)
    real(8), pointer, contiguous :: u(:, :), next(:, :), old(:, :)
    integer :: t
    u => work(:, :, 1)
    next => work(:, :, 2)
    u = initial
    next = initial
    do t = 1, steps
      call step(dt, diffusivity, u, next)
      old => u
      u => next
      next => old
    end do
    misfit = 0.5d0 * sum((u - measured)**2)
  end function

  subroutine misfit_gradient(nx, ny, steps, dt, initial, d_initial, diffusivity, d_diffusivity, measured, work, d_work) &
    bind(c)
    integer(c_int), value :: nx, ny, steps
    real(8), value :: dt
    real(8), dimension(*) :: initial, d_initial, diffusivity, d_diffusivity, measured, work, d_work
    call enzyme_autodiff(misfit, nx, ny, steps, enzyme_const, dt, initial, d_initial, diffusivity, d_diffusivity, &
      enzyme_const, measured, work, d_work)
  end subroutine
end module
