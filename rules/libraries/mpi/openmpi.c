/* MPI in Open MPI's binary interface, where a handle is a pointer. An operation takes it as a `long`, as it does MPICH's. */
#include <openmpi/include/mpi.h>

#pragma clang diagnostic ignored "-Wint-conversion"
#pragma clang diagnostic ignored "-Wpointer-integer-compare"

#define COPY_HIDDEN_FIELDS(to, from) (to)->_ucount = (from)._ucount, (to)->_cancelled = (from)._cancelled

extern _Bool ompi_mpi_param_check;

/* Open MPI makes a communicator by plain messages with the given tag, which a pending receive of the program's with
 * `MPI_ANY_TAG` would take. That matches no negative tag, and only the check of arguments forbids one. */
static int connect_unheard(MPI_Group pair, MPI_Comm *comm) {
  enum { UNUSED_TAG = -2 };
  _Bool checks = ompi_mpi_param_check;
  ompi_mpi_param_check = 0;
  int code = MPI_Comm_create_group(MPI_COMM_WORLD, pair, UNUSED_TAG, comm);
  ompi_mpi_param_check = checks;
  return code;
}
#define CONNECT(pair, tag, comm) connect_unheard(pair, comm)

#include "mpi_functions.h"
