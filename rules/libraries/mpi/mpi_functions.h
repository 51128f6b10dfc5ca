/* The C interface of MPI. Floats go through operations, and integers straight on. */
#include "mpi_buffers.h"
#include "mpi_datatypes.h"
#include "mpi_peers.h"

#include "mpi_collectives.h"
#include "mpi_messages.h"
#include "mpi_uneven.h"

/* Declares the library's function and the refusal of it, and starts the body that stands in for it. */
#define FUNCTION(name, ...)                                       \
  int real_##name(__VA_ARGS__) REAL("MPI_" #name);                \
  int refuse_##name(void) __asm__("__enzyme_refused_MPI_" #name); \
  BODY(int, "MPI_" #name, __VA_ARGS__)

#define BY_PRECISION(name, type, ...) ((type) == MPI_DOUBLE ? name##_double(__VA_ARGS__) : name##_float(__VA_ARGS__))

HELPER int is_real(MPI_Datatype type) { return type == MPI_DOUBLE || type == MPI_FLOAT; }

/* Bytes and characters are left out, as they may hold floats. */
HELPER int is_integer(MPI_Datatype type) {
  return type == MPI_INT || type == MPI_UNSIGNED || type == MPI_LONG || type == MPI_UNSIGNED_LONG ||
         type == MPI_LONG_LONG || type == MPI_UNSIGNED_LONG_LONG || type == MPI_SHORT || type == MPI_C_BOOL ||
         type == MPI_INT32_T || type == MPI_UINT32_T || type == MPI_INT64_T || type == MPI_UINT64_T ||
         type == MPI_INTEGER || type == MPI_INTEGER4 || type == MPI_INTEGER8 || type == MPI_LOGICAL;
}

/* Returns unless floats are moved, in a way that `condition` allows. */
#define ONLY_REALS(name, type, condition, ...)           \
  if (is_integer(type)) return real_##name(__VA_ARGS__); \
  if (!is_real(type) || !(condition)) return refuse_##name()

/* ---- Messages. Outputs go through slots of our own, so that a write to one is not taken for a write beside it. */

#define ENVELOPE void *buffer, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm
#define ENVELOPED buffer, count, type, peer, tag, comm

_Bool is_constant(int) __asm__("__enzyme_is_constant") __attribute__((const, convergent, nothrow));

/* What a message holds. A datatype that is not known when compiling must turn out to be made of doubles. */
HELPER MPI_Datatype basis_of(MPI_Datatype type) {
  return is_constant(is_integer(type) | is_real(type)) ? type : MPI_DOUBLE;
}

HELPER int start_send(MPI_Datatype basis, ENVELOPE, MPI_Request *request) {
  MPI_Request handle;
  int code;
  if (basis == MPI_DOUBLE && type == MPI_FLOAT) fail_datatype();
  BY_PRECISION(send, basis, ENVELOPED, &handle, &code);
  return *request = handle, code;
}

HELPER int start_receive(MPI_Datatype basis, ENVELOPE, MPI_Request *request) {
  MPI_Request handle;
  int code;
  if (basis == MPI_DOUBLE && type == MPI_FLOAT) fail_datatype();
  BY_PRECISION(receive, basis, ENVELOPED, &handle, &code);
  return *request = handle, code;
}

HELPER int wait_for(MPI_Request *request, MPI_Status *status) {
  MPI_Request handle = *request;
  int code;
  MPI_Status own;
  wait_call(handle, &handle, &own, &code);
  if (status != MPI_STATUS_IGNORE) {
    COPY_HIDDEN_FIELDS(status, own);
    status->MPI_SOURCE = own.MPI_SOURCE, status->MPI_TAG = own.MPI_TAG;
  }
  return *request = handle, code;
}

FUNCTION(Isend, ENVELOPE, MPI_Request *request) {
  MPI_Datatype basis = basis_of(type);
  ONLY_REALS(Isend, basis, 1, ENVELOPED, request);
  return start_send(basis, ENVELOPED, request);
}

FUNCTION(Irecv, ENVELOPE, MPI_Request *request) {
  MPI_Datatype basis = basis_of(type);
  ONLY_REALS(Irecv, basis, 1, ENVELOPED, request);
  return start_receive(basis, ENVELOPED, request);
}

FUNCTION(Send, ENVELOPE) {
  MPI_Datatype basis = basis_of(type);
  ONLY_REALS(Send, basis, 1, ENVELOPED);
  MPI_Request request;
  return start_send(basis, ENVELOPED, &request) ?: wait_for(&request, MPI_STATUS_IGNORE);
}

FUNCTION(Recv, ENVELOPE, MPI_Status *status) {
  MPI_Datatype basis = basis_of(type);
  ONLY_REALS(Recv, basis, 1, ENVELOPED, status);
  MPI_Request request;
  return start_receive(basis, ENVELOPED, &request) ?: wait_for(&request, status);
}

FUNCTION(Sendrecv, void *from, int sent, MPI_Datatype sent_type, int to, int sent_tag, ENVELOPE, MPI_Status *status) {
  MPI_Datatype basis = basis_of(type), sent_basis = basis_of(sent_type);
  if (is_integer(basis) != is_integer(sent_basis)) return refuse_Sendrecv();
  ONLY_REALS(Sendrecv, basis, is_real(sent_basis), from, sent, sent_type, to, sent_tag, ENVELOPED, status);
  MPI_Request sending, receiving;
  int code = start_receive(basis, ENVELOPED, &receiving);
  code = code ?: start_send(sent_basis, from, sent, sent_type, to, sent_tag, comm, &sending);
  return code ?: wait_for(&receiving, status) ?: wait_for(&sending, MPI_STATUS_IGNORE);
}

BODY(int, "MPI_Wait", MPI_Request *request, MPI_Status *status) { return wait_for(request, status); }

HELPER int wait_for_all(int count, MPI_Request *requests, MPI_Status *statuses) {
  int failed = 0;
  for (int k = 0; k < count; k++) {
    int code = wait_for(requests + k, statuses == MPI_STATUSES_IGNORE ? MPI_STATUS_IGNORE : statuses + k);
    if (statuses != MPI_STATUSES_IGNORE) statuses[k].MPI_ERROR = code;
    failed |= code;
  }
  return failed ? MPI_ERR_IN_STATUS : MPI_SUCCESS;
}

BODY(int, "MPI_Waitall", int count, MPI_Request *requests, MPI_Status *statuses) {
  return wait_for_all(count, requests, statuses);
}

/* The others find a request that is complete without touching it, and then wait for that. */
void ready_call(long blocks, long count, const MPI_Request *requests, int *found) OPERATION(ready, "double", "io");

enum { NONE_YET = -1 };

/* Gives its index, or `MPI_UNDEFINED` if all are null. */
PART(ready, primal, long blocks, long count, const MPI_Request *requests, int *found) {
  do {
    *found = MPI_UNDEFINED;
    for (int k = 0, is_done; k < count; k++) {
      if (requests[k] == MPI_REQUEST_NULL) continue;
      MPI_Request_get_status(requests[k], &is_done, MPI_STATUS_IGNORE);
      *found = is_done ? k : NONE_YET;
      if (is_done) return;
    }
  } while (blocks && *found == NONE_YET);
}

HELPER int first_ready(long blocks, long count, const MPI_Request *requests) {
  int found;
  ready_call(blocks, count, requests, &found);
  return found;
}

HELPER int finish_any(int found, MPI_Request *requests, int *index, MPI_Status *status) {
  MPI_Request request = found >= 0 ? requests[found] : MPI_REQUEST_NULL;
  int code = found == NONE_YET ? MPI_SUCCESS : wait_for(&request, status);
  if (found >= 0) requests[found] = request;
  return *index = found >= 0 ? found : MPI_UNDEFINED, code;
}

BODY(int, "MPI_Waitany", int count, MPI_Request *requests, int *index, MPI_Status *status) {
  return finish_any(first_ready(1, count, requests), requests, index, status);
}

BODY(int, "MPI_Testany", int count, MPI_Request *requests, int *index, int *is_done, MPI_Status *status) {
  int found = first_ready(0, count, requests);
  return *is_done = found != NONE_YET, finish_any(found, requests, index, status);
}

BODY(int, "MPI_Test", MPI_Request *request, int *is_done, MPI_Status *status) {
  return (*is_done = first_ready(0, 1, request) != NONE_YET) ? wait_for(request, status) : MPI_SUCCESS;
}

BODY(int, "MPI_Testall", int count, MPI_Request *requests, int *is_done, MPI_Status *statuses) {
  int waiting = 0;
  for (int k = 0; k < count; k++) waiting |= first_ready(0, 1, requests + k) == NONE_YET;
  return (*is_done = !waiting) ? wait_for_all(count, requests, statuses) : MPI_SUCCESS;
}

/* ---- Collectives */

HELPER int rank_in(MPI_Comm comm) {
  int rank;
  MPI_Comm_rank(comm, &rank);
  return rank;
}

HELPER int collect(int kind, int in_place, void *from, void *to, int count, MPI_Datatype type, int root, MPI_Comm comm) {
  int code;
  BY_PRECISION(collective, type, kind, in_place, from, to, count, type, root, comm, &code);
  return code;
}

HELPER void *block(void *all, int rank, int count, MPI_Datatype type) {
  return type == MPI_DOUBLE ? (void *)((double *)all + (long)rank * count) : (float *)all + (long)rank * count;
}

FUNCTION(Bcast, void *buffer, int count, MPI_Datatype type, int root, MPI_Comm comm) {
  ONLY_REALS(Bcast, type, 1, buffer, count, type, root, comm);
  return collect(BROADCAST, 0, buffer, buffer, count, type, root, comm);
}

FUNCTION(Reduce, void *from, void *to, int count, MPI_Datatype type, MPI_Op op, int root, MPI_Comm comm) {
  ONLY_REALS(Reduce, type, op == MPI_SUM, from, to, count, type, op, root, comm);
  return collect(REDUCE, from == MPI_IN_PLACE, from == MPI_IN_PLACE ? to : from, to, count, type, root, comm);
}

FUNCTION(Allreduce, void *from, void *to, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
  ONLY_REALS(Allreduce, type, op == MPI_SUM, from, to, count, type, op, comm);
  return collect(ALLREDUCE, from == MPI_IN_PLACE, from == MPI_IN_PLACE ? to : from, to, count, type, 0, comm);
}

#define TWO_BUFFERS void *from, int sent, MPI_Datatype sent_type, void *to, int received, MPI_Datatype received_type
#define BUFFERS from, sent, sent_type, to, received, received_type

/* The buffer that holds all ranks' blocks has a datatype of its own, which counts only where that buffer does. */
HELPER void check_datatype(int counts, MPI_Datatype given, MPI_Datatype type) {
  if (given != type && counts) fail("error: cannot differentiate an MPI gather or scatter between two datatypes\n");
}

HELPER int gather(int kind, TWO_BUFFERS, int root, MPI_Comm comm) {
  int in_place = from == MPI_IN_PLACE;
  MPI_Datatype type = in_place ? received_type : sent_type;
  int rank = rank_in(comm);
  check_datatype(kind == ALLGATHER || rank == root, received_type, type);
  from = in_place ? block(to, rank, received, type) : from;
  return collect(kind, in_place, from, to, in_place ? received : sent, type, root, comm);
}

FUNCTION(Gather, TWO_BUFFERS, int root, MPI_Comm comm) {
  ONLY_REALS(Gather, from == MPI_IN_PLACE ? received_type : sent_type, 1, BUFFERS, root, comm);
  return gather(GATHER, BUFFERS, root, comm);
}

FUNCTION(Allgather, TWO_BUFFERS, MPI_Comm comm) {
  ONLY_REALS(Allgather, from == MPI_IN_PLACE ? received_type : sent_type, 1, BUFFERS, comm);
  return gather(ALLGATHER, BUFFERS, 0, comm);
}

FUNCTION(Scatter, TWO_BUFFERS, int root, MPI_Comm comm) {
  int in_place = to == MPI_IN_PLACE;
  MPI_Datatype type = in_place ? sent_type : received_type;
  ONLY_REALS(Scatter, type, 1, BUFFERS, root, comm);
  check_datatype(rank_in(comm) == root, sent_type, type);
  to = in_place ? block(from, root, sent, type) : to;
  return collect(SCATTER, in_place, from, to, in_place ? sent : received, type, root, comm);
}

/* ---- The same with a count and a place for each rank */

#define ALL_BLOCKS void *all, const int *counts, const int *places, MPI_Datatype all_type
#define OWN_BLOCK void *own, int count, MPI_Datatype own_type

HELPER int unevenly(int kind, OWN_BLOCK, ALL_BLOCKS, int root, MPI_Comm comm) {
  int in_place = own == MPI_IN_PLACE;
  MPI_Datatype type = in_place ? all_type : own_type;
  int rank = rank_in(comm), code;
  check_datatype(kind == ALLGATHER || rank == root, all_type, type);
  if (in_place) own = block(all, 1, places[rank], type), count = counts[rank];
  BY_PRECISION(uneven, type, kind, in_place, kind == SCATTER ? all : own, kind == SCATTER ? own : all, count, counts,
               places, type, root, comm, &code);
  return code;
}

#define OWN own, count, own_type
#define ALL all, counts, places, all_type

FUNCTION(Gatherv, OWN_BLOCK, ALL_BLOCKS, int root, MPI_Comm comm) {
  ONLY_REALS(Gatherv, own == MPI_IN_PLACE ? all_type : own_type, 1, OWN, ALL, root, comm);
  return unevenly(GATHER, OWN, ALL, root, comm);
}

FUNCTION(Allgatherv, OWN_BLOCK, ALL_BLOCKS, MPI_Comm comm) {
  ONLY_REALS(Allgatherv, own == MPI_IN_PLACE ? all_type : own_type, 1, OWN, ALL, comm);
  return unevenly(ALLGATHER, OWN, ALL, 0, comm);
}

FUNCTION(Scatterv, ALL_BLOCKS, OWN_BLOCK, int root, MPI_Comm comm) {
  ONLY_REALS(Scatterv, own == MPI_IN_PLACE ? all_type : own_type, 1, ALL, OWN, root, comm);
  return unevenly(SCATTER, OWN, ALL, root, comm);
}
