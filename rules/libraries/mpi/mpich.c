/* The C interface of MPI, in MPICH's binary interface. Floats go through operations, and integers straight on. */
#include "mpi_buffers.h"
#include "mpi_peers.h"

#include "mpi_collectives.h"
#include "mpi_messages.h"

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
         type == MPI_INT32_T || type == MPI_UINT32_T || type == MPI_INT64_T || type == MPI_UINT64_T;
}

/* Returns unless floats are moved, in a way that `condition` allows. */
#define ONLY_REALS(name, type, condition, ...)           \
  if (is_integer(type)) return real_##name(__VA_ARGS__); \
  if (!is_real(type) || !(condition)) return refuse_##name()

/* ---- Messages. Outputs go through slots of our own, so that a write to one is not taken for a write beside it. */

#define ENVELOPE void *buffer, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm
#define ENVELOPED buffer, count, type, peer, tag, comm

HELPER int start_send(ENVELOPE, MPI_Request *request) {
  int handle, code;
  BY_PRECISION(send, type, ENVELOPED, &handle, &code);
  return *request = handle, code;
}

HELPER int start_receive(ENVELOPE, MPI_Request *request) {
  int handle, code;
  BY_PRECISION(receive, type, ENVELOPED, &handle, &code);
  return *request = handle, code;
}

HELPER int wait_for(MPI_Request *request, MPI_Status *status) {
  int handle = *request, code;
  MPI_Status own;
  wait_call(handle, &handle, &own, &code);
  if (status != MPI_STATUS_IGNORE) {
    status->count_lo = own.count_lo, status->count_hi_and_cancelled = own.count_hi_and_cancelled;
    status->MPI_SOURCE = own.MPI_SOURCE, status->MPI_TAG = own.MPI_TAG;
  }
  return *request = handle, code;
}

FUNCTION(Isend, ENVELOPE, MPI_Request *request) {
  ONLY_REALS(Isend, type, 1, ENVELOPED, request);
  return start_send(ENVELOPED, request);
}

FUNCTION(Irecv, ENVELOPE, MPI_Request *request) {
  ONLY_REALS(Irecv, type, 1, ENVELOPED, request);
  return start_receive(ENVELOPED, request);
}

FUNCTION(Send, ENVELOPE) {
  ONLY_REALS(Send, type, 1, ENVELOPED);
  MPI_Request request;
  return start_send(ENVELOPED, &request) ?: wait_for(&request, MPI_STATUS_IGNORE);
}

FUNCTION(Recv, ENVELOPE, MPI_Status *status) {
  ONLY_REALS(Recv, type, 1, ENVELOPED, status);
  MPI_Request request;
  return start_receive(ENVELOPED, &request) ?: wait_for(&request, status);
}

FUNCTION(Sendrecv, void *from, int sent, MPI_Datatype sent_type, int to, int sent_tag, ENVELOPE, MPI_Status *status) {
  if (is_integer(type) != is_integer(sent_type)) return refuse_Sendrecv();
  ONLY_REALS(Sendrecv, type, is_real(sent_type), from, sent, sent_type, to, sent_tag, ENVELOPED, status);
  MPI_Request sending, receiving;
  int code = start_receive(ENVELOPED, &receiving) ?: start_send(from, sent, sent_type, to, sent_tag, comm, &sending);
  return code ?: wait_for(&receiving, status) ?: wait_for(&sending, MPI_STATUS_IGNORE);
}

BODY(int, "MPI_Wait", MPI_Request *request, MPI_Status *status) { return wait_for(request, status); }

BODY(int, "MPI_Waitall", int count, MPI_Request *requests, MPI_Status *statuses) {
  int failed = 0;
  for (int k = 0; k < count; k++) {
    int code = wait_for(requests + k, statuses == MPI_STATUSES_IGNORE ? MPI_STATUS_IGNORE : statuses + k);
    if (statuses != MPI_STATUSES_IGNORE) statuses[k].MPI_ERROR = code;
    failed |= code;
  }
  return failed ? MPI_ERR_IN_STATUS : MPI_SUCCESS;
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
  int in_place = from == MPI_IN_PLACE, type = in_place ? received_type : sent_type, rank = rank_in(comm);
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
  int in_place = to == MPI_IN_PLACE, type = in_place ? sent_type : received_type;
  ONLY_REALS(Scatter, type, 1, BUFFERS, root, comm);
  check_datatype(rank_in(comm) == root, sent_type, type);
  to = in_place ? block(from, root, sent, type) : to;
  return collect(SCATTER, in_place, from, to, in_place ? sent : received, type, root, comm);
}
