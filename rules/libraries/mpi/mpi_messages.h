/* Messages between two ranks, reduced to starting a send, starting a receive, and waiting.
 *
 * Each message has a companion, which is sent and received right behind it with the same envelope, so that no other
 * receive can match it. In forward mode that is the tangent. In reverse mode it is a number, which tags the adjoint on
 * the two ranks' own communicator.
 *
 * An adjoint leaves where the receive was completed, without blocking, and is received where the send was started: that
 * mirrors the primal's order of events, so it cannot deadlock. An empty message stands for zeros.
 */
#define MESSAGE void *buffer, long count, long type, long peer, long tag, long comm, MPI_Request *request, int *code
#define WAIT long handle, MPI_Request *request, MPI_Status *status, int *code

TRANSFER(send, "roo", MESSAGE);
TRANSFER(receive, "woo", MESSAGE);
void wait_call(WAIT) OPERATION(wait, "double", "ooo.always");

PART(send, primal, MESSAGE) { *code = MPI_Isend(buffer, count, type, peer, tag, comm, request); }
PART(receive, primal, MESSAGE) { *code = MPI_Irecv(buffer, count, type, peer, tag, comm, request); }
PART(wait, primal, WAIT) { *code = MPI_Wait(request, status); }

typedef struct Message {
  Buffer buffer;
  long count, type, peer, tag, comm;
  Request request;
  Integer code;
  struct Message *next;
  Peer *partner;
  MPI_Request handle;
  int is_receive, is_complete, number;
  MPI_Request companion;
  long *places; /* null unless the datatype is a derived one */
} Message;

/* From here on the message is one of plain doubles. */
HELPER void flatten(Message *m) {
  if (m->type != MPI_DOUBLE && m->type != MPI_FLOAT)
    m->places = places_of(m->buffer.at, &m->count, m->type), m->type = MPI_DOUBLE;
}

static void release_places(void *places) { free(places); }

HELPER void flatten_on_tape(Message *m) {
  flatten(m);
  if (m->places) tape_defer(release_places, m->places, 0, 0);
}

HELPER double *shadow_entry(Message *m, long i) { return (double *)m->buffer.d + m->places[i]; }

typedef struct {
  long handle;
  Request request;
  struct {
    POINTER(MPI_Status);
    long spare;
  } status;
  Integer code;
  Message *received;
} Wait;

/* ---- The messages that have been started and not waited for, oldest first */

static _Thread_local Message *pending;

SHARED void start(Message *m, int is_receive) {
  if (m->peer == MPI_ANY_SOURCE) fail("error: cannot differentiate a receive from MPI_ANY_SOURCE: name the sender\n");
  m->handle = *m->request.at, m->is_receive = is_receive;
  Message **end = &pending;
  while (*end) end = &(*end)->next;
  *end = m;
}

SHARED Message *complete(MPI_Request handle) {
  Message **link = &pending;
  while (*link && (*link)->handle != handle) link = &(*link)->next;
  Message *m = *link;
  if (m) *link = m->next, m->is_complete = 1;
  return m;
}

SHARED void fail_unfinished(void) {
  fail("error: cannot differentiate an MPI request that outlives the differentiated function: wait for it there\n");
}

HELPER int count_of(MPI_Status *status, long type) {
  int count;
  MPI_Get_count(status, type, &count);
  return count;
}

/* ---- Forward mode */

static _Thread_local int is_watched;

SHARED void check_finished(void *unused) {
  is_watched = 0;
  if (pending) fail_unfinished();
}

SHARED Message *start_tangent(Message *c, int is_receive) {
  Message *m = memcpy(workspace(sizeof *m), c, sizeof *m);
  start(m, is_receive);
  if (!is_watched) is_watched = 1, tape_defer(check_finished, NULL, 0, 0);
  return m;
}

PART(send, tangent_after, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  Message *m = start_tangent(c, 0);
  flatten(m);
  MPI_Isend(c->buffer.d, c->buffer.d ? c->count : 0, c->type, c->peer, c->tag, c->comm, &m->companion);
}

PART(receive, tangent_after, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  Message *m = start_tangent(c, 1);
  flatten(m);
  if (m->buffer.d) MPI_Irecv(m->buffer.d, c->count, c->type, c->peer, c->tag, c->comm, &m->companion);
  else
    MPI_Irecv(m->buffer.own = workspace(bytes_of(m->count, m->type)), m->count, m->type, c->peer, c->tag, c->comm,
              &m->companion);
}

/* All sends that finish at once get the same handle, so any of them may be meant. */
PART(wait, tangent_after, Wait *c) {
  for (Message *m; (m = complete(c->handle)); free(m->buffer.own), free(m->places), free(m)) {
    MPI_Status status;
    MPI_Wait(&m->companion, &status);
    if (!m->is_receive || !m->buffer.d || count_of(&status, m->type)) continue;
    long count = count_of(c->status.at, m->type);
    if (!m->places) memset(m->buffer.d, 0, bytes_of(count, m->type));
    else for (long i = 0; i < count; i++) *shadow_entry(m, i) = 0;
  }
}

/* ---- Reverse mode */

typedef struct Outgoing {
  struct Outgoing *next;
  MPI_Request request;
  double data[];
} Outgoing;

static _Thread_local Outgoing *oldest, *newest;

/* Frees the messages that have been delivered, after waiting for all of them if `all` is set. */
SHARED void retire(void *all) {
  for (int done = 1; oldest;) {
    if (all) MPI_Wait(&oldest->request, MPI_STATUS_IGNORE);
    else MPI_Test(&oldest->request, &done, MPI_STATUS_IGNORE);
    if (!done) return;
    Outgoing *delivered = oldest;
    oldest = oldest->next;
    free(delivered);
  }
}

/* Sends without blocking, and takes over the memory. */
SHARED void post(Outgoing *message, long count, long type, long peer, long tag, long comm) {
  retire(NULL);
  MPI_Isend(message->data, count, type, peer, tag, comm, &message->request);
  newest = *(oldest ? &newest->next : &oldest) = message;
  tape_defer(retire, message, 0, 0);
}

PART(send, keep_after, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  flatten_on_tape(c);
  c->partner = peer_of(c->comm, c->peer), c->number = next_number(c->partner);
  Outgoing *companion = workspace(sizeof *companion + sizeof c->number);
  memcpy(companion->data, &c->number, sizeof c->number);
  post(companion, 1, MPI_INT, c->peer, c->tag, c->comm);
}

PART(receive, keep_after, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  start(c, 1), flatten_on_tape(c);
  c->partner = peer_of(c->comm, c->peer);
  MPI_Irecv(&c->number, 1, MPI_INT, c->peer, c->tag, c->comm, &c->companion);
}

PART(wait, keep_after, Wait *c) {
  Message *m = c->received = complete(c->handle);
  if (!m) return;
  m->count = count_of(c->status.at, m->type);
  MPI_Wait(&m->companion, MPI_STATUS_IGNORE);
}

PART(wait, reverse, Wait *c) {
  Message *m = c->received;
  if (!m) return;
  connect_peers();
  long count = m->buffer.d ? m->count : 0;
  Outgoing *adjoint = workspace(sizeof *adjoint + bytes_of(count, m->type));
  if (!m->places) take(adjoint->data, m->buffer.d, bytes_of(count, m->type));
  else for (long i = 0; i < count; i++) take(adjoint->data + i, shadow_entry(m, i), sizeof(double));
  post(adjoint, count, m->type, m->partner->rank, m->number, m->partner->comm);
}

PART(receive, reverse, Message *c) {
  if (c->peer != MPI_PROC_NULL && !c->is_complete) fail_unfinished();
}

PART(send, reverse, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  connect_peers();
  void *adjoint = workspace(bytes_of(c->count, c->type));
  MPI_Recv(adjoint, c->count, c->type, c->partner->rank, c->number, c->partner->comm, MPI_STATUS_IGNORE);
  if (!c->places) add_to(c->buffer.d, adjoint, c->count, c->type);
  else for (long i = 0; c->buffer.d && i < c->count; i++) *shadow_entry(c, i) += ((double *)adjoint)[i];
  free(adjoint);
}

_Static_assert(sizeof(Message) - offsetof(Message, next) <= 8 * SPARE_WORDS, "a message outgrows its record");
