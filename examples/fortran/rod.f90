! The sensitivity of a heated rod's misfit to the conductivity of each cell. LAPACK solves for the temperatures.
module rod
  implicit none
contains
  real(8) function misfit(n, conductivity)
    integer, intent(in) :: n
    real(8), intent(in) :: conductivity(n + 1)
    real(8), allocatable :: stiffness(:, :), temperature(:)
    integer :: i, info

    allocate (stiffness(n, n), temperature(n))
    stiffness = 0
    do i = 1, n
      stiffness(i, i) = conductivity(i) + conductivity(i + 1)
      if (i < n) stiffness(i + 1, i) = -conductivity(i + 1)
    end do
    temperature = 1d0 / n**2
    call dpotrf('L', n, stiffness, n, info)
    if (info /= 0) error stop 'a conductivity is not positive'
    call dpotrs('L', n, 1, stiffness, n, temperature, n, info)
    misfit = sum((temperature - 0.1d0)**2) + 1d-3 * sum(log(conductivity)**2)
  end function
end module

program sensitivity
  use enzyme
  use rod
  implicit none
  integer, parameter :: n = 8
  real(8), parameter :: h = 1d-6
  real(8) :: conductivity(n + 1), gradient(n + 1), step(n + 1), difference
  integer :: i

  conductivity = [(1 + 0.5d0 * sin(real(i, 8)), i = 1, n + 1)]
  gradient = 0
  call enzyme_autodiff(misfit, n, conductivity, gradient)

  do i = 1, n + 1
    step = 0
    step(i) = h
    difference = (misfit(n, conductivity + step) - misfit(n, conductivity - step)) / (2 * h)
    print '(i2, 2es16.7)', i, gradient(i), difference
    if (.not. abs(gradient(i) - difference) < 1d-6 * abs(difference)) error stop 'the gradient is wrong'
  end do
  print '(a)', 'ok'
end program
