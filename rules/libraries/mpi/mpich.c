/* MPI in MPICH's binary interface, where a handle is an `int`. */
#include <mpi.h>

#define COPY_HIDDEN_FIELDS(to, from) \
  (to)->count_lo = (from).count_lo, (to)->count_hi_and_cancelled = (from).count_hi_and_cancelled
#define CONNECT(pair, tag, comm) MPI_Comm_create_group(MPI_COMM_WORLD, pair, tag, comm)

#include "mpi_functions.h"
