! MPI. Each rank has the same input, and adds its own part of the objective.
#include "checks.h"

module ranks
  implicit none
  include 'mpif.h'
contains
  real(8) function ring(x)
    real(8), intent(in) :: x(6)
    real(8) :: own(2), left(2), right(2), total(2), everyone(8)
    integer :: rank, count, requests(2), status(mpi_status_size), error, next, previous, members
    call mpi_comm_rank(mpi_comm_world, rank, error)
    call mpi_comm_size(mpi_comm_world, count, error)
    next = modulo(rank + 1, count)
    previous = modulo(rank - 1, count)
    own = sin(x(1:2) * (rank + 1))
    call mpi_irecv(left, 2, mpi_double_precision, previous, 0, mpi_comm_world, requests(1), error)
    call mpi_isend(own, 2, mpi_double_precision, next, 0, mpi_comm_world, requests(2), error)
    call mpi_waitall(2, requests, mpi_statuses_ignore, error)
    call mpi_sendrecv(left * x(3), 2, mpi_real8, previous, 1, right, 2, mpi_real8, next, 1, mpi_comm_world, status, error)
    total = left * right * x(4:5)
    call mpi_allreduce(mpi_in_place, total, 2, mpi_double_precision, mpi_sum, mpi_comm_world, error)
    call mpi_allreduce(1, members, 1, mpi_integer, mpi_sum, mpi_comm_world, error)
    call mpi_bcast(own, 2, mpi_double_precision, 0, mpi_comm_world, error)
    call mpi_allgather(left, 2, mpi_double_precision, everyone, 2, mpi_double_precision, mpi_comm_world, error)
    call mpi_barrier(mpi_comm_world, error)
    ring = product(total) * members + own(1) * x(6) * sum(everyone(1:2 * count)**2) * (1 + status(mpi_tag))
  end function

  real(8) function all_ranks(x)
    real(8), intent(in) :: x(6)
    integer :: error
    call mpi_allreduce(ring(x), all_ranks, 1, mpi_double_precision, mpi_sum, mpi_comm_world, error)
  end function
end module

program main
  use ranks
  use checks
  implicit none
  integer :: error
  call mpi_init(error)
  dx = 0
  call enzyme_autodiff(ring, x, dx)
  call mpi_allreduce(mpi_in_place, dx, 6, mpi_double_precision, mpi_sum, mpi_comm_world, error)
  call compare('ring', all_ranks, all_ranks(x))
  call mpi_finalize(error)
  call finish()
end program
