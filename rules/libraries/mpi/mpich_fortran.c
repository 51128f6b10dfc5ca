/* The Fortran interface of MPICH, as calls of the C one. Handles and statuses are the same in both. */
#include <mpi.h>

#include "../rule.h"

/* The common blocks of mpif.h, whose addresses stand for C's special pointers. */
extern struct {
  int bottom, in_place, no_status[5];
} mpipriv1_;
extern int mpipriv2_[];

HELPER void *buffer(void *given) { return given == &mpipriv1_.in_place ? MPI_IN_PLACE : given; }
HELPER MPI_Status *status(void *given) { return given == mpipriv1_.no_status ? MPI_STATUS_IGNORE : given; }

HELPER MPI_Datatype in_c(MPI_Datatype type) {
  if (type == MPI_DOUBLE_PRECISION || type == MPI_REAL8) return MPI_DOUBLE;
  if (type == MPI_REAL || type == MPI_REAL4) return MPI_FLOAT;
  return type;
}

#define SUBROUTINE(name, call, ...) \
  BODY(void, "mpi_" #name "_", __VA_ARGS__, int *error) { *error = MPI_##call; }

#define DATA(name) void *name, int *name##_count, int *name##_type
#define GIVEN(name) buffer(name), *name##_count, in_c(*name##_type)
#define ENVELOPE DATA(data), int *peer, int *tag, int *comm
#define ENVELOPED data, *data_count, in_c(*data_type), *peer, *tag, *comm

SUBROUTINE(send, Send(ENVELOPED), ENVELOPE)
SUBROUTINE(recv, Recv(ENVELOPED, status(result)), ENVELOPE, void *result)
SUBROUTINE(isend, Isend(ENVELOPED, request), ENVELOPE, int *request)
SUBROUTINE(irecv, Irecv(ENVELOPED, request), ENVELOPE, int *request)
SUBROUTINE(sendrecv, Sendrecv(sent, *sent_count, in_c(*sent_type), *to, *sent_tag, ENVELOPED, status(result)),
           DATA(sent), int *to, int *sent_tag, ENVELOPE, void *result)
SUBROUTINE(wait, Wait(request, status(result)), int *request, void *result)
SUBROUTINE(waitall, Waitall(*count, requests, results == mpipriv2_ ? MPI_STATUSES_IGNORE : results), int *count,
           int *requests, void *results)

SUBROUTINE(bcast, Bcast(data, *data_count, in_c(*data_type), *root, *comm), DATA(data), int *root, int *comm)
SUBROUTINE(reduce, Reduce(buffer(from), to, *to_count, in_c(*to_type), *op, *root, *comm), void *from, DATA(to),
           int *op, int *root, int *comm)
SUBROUTINE(allreduce, Allreduce(buffer(from), to, *to_count, in_c(*to_type), *op, *comm), void *from, DATA(to), int *op,
           int *comm)
SUBROUTINE(gather, Gather(GIVEN(from), GIVEN(to), *root, *comm), DATA(from), DATA(to), int *root, int *comm)
SUBROUTINE(scatter, Scatter(GIVEN(from), GIVEN(to), *root, *comm), DATA(from), DATA(to), int *root, int *comm)
SUBROUTINE(allgather, Allgather(GIVEN(from), GIVEN(to), *comm), DATA(from), DATA(to), int *comm)
