/* Messages between two ranks, reduced to starting a send, starting a receive, and waiting.
 *
 * A tangent follows its primal with the same tag. An adjoint leaves where the receive was completed, without blocking,
 * and is received where the send was started: that mirrors the primal's order of events, so it cannot deadlock. An
 * empty message stands for zeros.
 */
#define MESSAGE void *buffer, long count, long type, long peer, long tag, long comm, int *request, int *code
#define WAIT long handle, int *request, MPI_Status *status, int *code

TRANSFER(send, "roo", MESSAGE);
TRANSFER(receive, "woo", MESSAGE);
void wait_call(WAIT) OPERATION(wait, "double", "ooo.always");

PART(send, primal, MESSAGE) { *code = MPI_Isend(buffer, count, type, peer, tag, comm, request); }
PART(receive, primal, MESSAGE) { *code = MPI_Irecv(buffer, count, type, peer, tag, comm, request); }
PART(wait, primal, WAIT) { *code = MPI_Wait(request, status); }

typedef struct Message {
  Buffer buffer;
  long count, type, peer, tag, comm;
  Integer request, code;
  struct Message *next;
  int handle, is_receive, is_complete;
  MPI_Request tangent;
} Message;

typedef struct {
  long handle;
  Integer request;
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

SHARED Message *complete(int handle) {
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
  MPI_Isend(c->buffer.d, c->buffer.d ? c->count : 0, c->type, c->peer, c->tag, c->comm, &start_tangent(c, 0)->tangent);
}

PART(receive, tangent_after, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  Message *m = start_tangent(c, 1);
  if (!m->buffer.d) m->buffer.d = m->buffer.own = workspace(bytes_of(c->count, c->type));
  MPI_Irecv(m->buffer.d, c->count, c->type, c->peer, c->tag, c->comm, &m->tangent);
}

/* MPICH gives all sends that finish at once the same handle, so any of them may be meant. */
PART(wait, tangent_after, Wait *c) {
  for (Message *m; (m = complete(c->handle)); free(m->buffer.own), free(m)) {
    MPI_Status status;
    MPI_Wait(&m->tangent, &status);
    if (m->is_receive && !count_of(&status, m->type))
      memset(m->buffer.d, 0, bytes_of(count_of(c->status.at, m->type), m->type));
  }
}

/* ---- Reverse mode */

typedef struct Outgoing {
  struct Outgoing *next;
  MPI_Request request;
  double data[];
} Outgoing;

static _Thread_local Outgoing *oldest, *newest;

/* Frees the adjoints that have been delivered, after waiting for all of them if `all` is set. */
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

PART(receive, keep_after, Message *c) {
  if (c->peer != MPI_PROC_NULL) start(c, 1);
}

PART(wait, keep_after, Wait *c) {
  /* Adjoints with one tag are matched by their order alone. */
  Message *older = pending, *m = pending;
  while (m && m->handle != c->handle) m = m->next;
  for (; m && older != m; older = older->next)
    if (older->comm == m->comm && older->peer == m->peer && (older->tag == c->status.at->MPI_TAG || older->tag == MPI_ANY_TAG))
      fail("error: cannot differentiate MPI receives with one sender and tag that are waited for out of order\n");
  if ((c->received = complete(c->handle))) m->count = count_of(c->status.at, m->type), m->tag = c->status.at->MPI_TAG;
}

PART(wait, reverse, Wait *c) {
  Message *m = c->received;
  if (!m) return;
  long count = m->buffer.d ? m->count : 0;
  Outgoing *adjoint = workspace(sizeof *adjoint + bytes_of(count, m->type));
  take(adjoint->data, m->buffer.d, bytes_of(count, m->type));
  retire(NULL);
  MPI_Isend(adjoint->data, count, m->type, m->peer, m->tag, m->comm, &adjoint->request);
  newest = *(oldest ? &newest->next : &oldest) = adjoint;
  tape_defer(retire, m, 0, 0);
}

PART(receive, reverse, Message *c) {
  if (c->peer != MPI_PROC_NULL && !c->is_complete) fail_unfinished();
}

PART(send, reverse, Message *c) {
  if (c->peer == MPI_PROC_NULL) return;
  void *adjoint = workspace(bytes_of(c->count, c->type));
  MPI_Recv(adjoint, c->count, c->type, c->peer, c->tag, c->comm, MPI_STATUS_IGNORE);
  add_to(c->buffer.d, adjoint, c->count, c->type);
  free(adjoint);
}

_Static_assert(sizeof(Message) - offsetof(Message, next) <= 8 * SPARE_WORDS, "a message outgrows its record");
