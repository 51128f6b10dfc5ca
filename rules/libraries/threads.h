/* Threads that the differentiated function starts and joins. It is part of openmp.c, whose private sums it shares.
 *
 * The function and all its tasks make up a crew. Each task keeps a tape of its own. Whatever orders two threads is an
 * event, which draws a ticket: a start, an end, a join, a lock or an atomic instruction. The reverse sweep counts the
 * tickets down, so it meets every ordering reversed. A task's reverse gets a thread when the count reaches its end.
 */

/* The C library's objects, large enough on every target. Zeros initialise a mutex and a condition. */
typedef struct {
  long words[8];
} Opaque;
typedef unsigned long Handle;

#define PTHREAD(name, ...) int libc_##name(__VA_ARGS__) __asm__("pthread_" #name) __attribute__((nothrow))
PTHREAD(create, Handle *, Opaque *, void *(*)(void *), void *);
PTHREAD(detach, Handle);
PTHREAD(attr_init, Opaque *);
PTHREAD(attr_destroy, Opaque *);
PTHREAD(attr_getstacksize, const Opaque *, size_t *);
PTHREAD(attr_setstacksize, Opaque *, size_t);
PTHREAD(mutex_lock, Opaque *);
PTHREAD(mutex_unlock, Opaque *);
PTHREAD(cond_wait, Opaque *, Opaque *);
PTHREAD(cond_broadcast, Opaque *);

typedef void Reverse(void *frame, void *exchange);

typedef struct Task {
  struct Crew *crew;
  struct Task *ended_before, *unjoined_before;
  Region *region;
  Reverse *reverse; /* null unless a reverse sweep follows */
  void *tape, *frame;
  Handle handle;
  size_t stack;
  long start, begin, end, is_reversed, is_scoped;
  _Alignas(16) char arguments[];
} Task;

typedef struct Crew {
  Opaque mutex, changed;
  Task *ended, *unjoined, *next_to_reverse;
  void *tape, *frame;
  long events, clock, changes;
  long running; /* tasks; in the reverse sweep, all threads but the first */
  long stuck;   /* threads that have found nothing to do since the last change */
} Crew;

static _Thread_local Crew *crew;
/* What is known of the task that this thread is about to start, or has just started. */
static _Thread_local struct {
  size_t stack;
  long is_scoped;
  Handle handle;
  long flags, dependences;
  void *list;
} newest;

/* A derivative's frames are several times its function's. Only the pages that are touched come to exist. */
enum { STACK_TIMES = 4, USUAL_STACK = 8 << 20 };

SHARED Handle new_thread(void *(*run)(void *), Task *task) {
  Opaque attributes;
  Handle handle;
  libc_attr_init(&attributes), libc_attr_setstacksize(&attributes, task->stack);
  if (libc_create(&handle, &attributes, run, task)) fail("error: the system has no thread left for a derivative\n");
  libc_attr_destroy(&attributes);
  return handle;
}

HELPER void announce(Crew *own) { own->changes++, own->stuck = 0, libc_cond_broadcast(&own->changed); }

SHARED long draw_ticket(Crew *own) { return __atomic_add_fetch(&own->events, 1, __ATOMIC_RELAXED); }

/* ---- The forward sweep */

static void *run_task(void *data) {
  Task *task = data;
  Crew *own = crew = task->crew;
  if (task->reverse) {
    task->begin = draw_ticket(own), task->tape = tape_open(NULL);
    task->region(task->arguments, &task->frame);
    tape_close(task->tape, 1);
  } else {
    void *mark = arena_enter();
    task->region(task->arguments, NULL);
    arena_leave(mark);
  }
  libc_mutex_lock(&own->mutex);
  if (task->reverse) task->end = draw_ticket(own);
  task->ended_before = own->ended, own->ended = task;
  if (!--own->running) announce(own);
  libc_mutex_unlock(&own->mutex);
  return NULL;
}

SHARED Task *new_task(Region *region, void *arguments, size_t bytes, Reverse *reverse) {
  Crew *own = crew;
  Task *task = workspace(sizeof *task + bytes);
  memcpy(task->arguments, arguments, bytes);
  task->crew = own, task->region = region, task->reverse = reverse;
  task->stack = STACK_TIMES * (newest.stack > USUAL_STACK ? newest.stack : USUAL_STACK);
  if (reverse) task->start = draw_ticket(own);
  libc_mutex_lock(&own->mutex), own->running++, libc_mutex_unlock(&own->mutex);
  return task;
}

Task *start_task(Region *region, void *arguments, size_t bytes, Reverse *reverse) {
  Crew *own = crew;
  Task *task = new_task(region, arguments, bytes, reverse);
  libc_mutex_lock(&own->mutex);
  newest.handle = task->handle = new_thread(run_task, task);
  task->is_scoped = newest.is_scoped, task->unjoined_before = own->unjoined, own->unjoined = task;
  libc_mutex_unlock(&own->mutex);
  newest.stack = newest.is_scoped = 0;
  return task;
}

PART(stack_of, primal, Opaque *attributes) {
  if (attributes) libc_attr_getstacksize(attributes, &newest.stack);
}
PART(stack, primal, size_t bytes) { newest.stack = bytes; }
PART(scoped, primal, void) { newest.is_scoped = 1; }
PART(started, primal, Handle *handle) { *handle = newest.handle; }

/* Another's thread could have been given work, whose derivative would be missing. */
PART(joining, primal, Handle handle) {
  libc_mutex_lock(&crew->mutex);
  Task **link = &crew->unjoined;
  while (*link && (*link)->handle != handle) link = &(*link)->unjoined_before;
  if (!*link) fail("error: a differentiated function joins a thread that it has not started: join it outside\n");
  *link = (*link)->unjoined_before;
  libc_mutex_unlock(&crew->mutex);
}

static void dismiss(void *data) {
  for (Task *task = ((Crew *)data)->ended, *next; task; task = next) {
    if (task->tape) tape_close(tape_open(task->tape), 0);
    next = task->ended_before;
    free(task);
  }
  if (((Crew *)data)->tape) tape_close(tape_open(((Crew *)data)->tape), 0);
  free(data);
}

SHARED Crew *lead(Region *region, void *arguments) {
  Crew *outer = crew, *own = crew = workspace(sizeof *own);
  region(arguments, &own->frame);
  libc_mutex_lock(&own->mutex);
  for (Task *task = own->unjoined; task; task = task->unjoined_before)
    if (!task->is_scoped) fail("error: a differentiated function returns before it has joined a thread that it started\n");
  /* A scope ends a moment before its threads do. */
  while (own->running) libc_cond_wait(&own->changed, &own->mutex);
  libc_mutex_unlock(&own->mutex);
  crew = outer;
  return own;
}

void run_crew(Region *region, void *arguments) { dismiss(lead(region, arguments)); }

Crew *record_crew(Region *region, void *arguments) {
  /* The marker's tape stays free for what any thread notes in the journal. */
  void *tape = tape_open(NULL);
  Crew *own = lead(region, arguments);
  tape_close(own->tape = tape, 1);
  tape_defer(dismiss, own, 0, 0);
  return own;
}

/* ---- The reverse sweep. The functions that take a crew need its mutex held. */

SHARED void await(Crew *own, long *place, long value) {
  while (*place != value) {
    if (++own->stuck > own->running)
      fail("error: the reverse sweep cannot follow its threads: an exception has left code that synchronises them\n");
    for (long seen = own->changes; seen == own->changes;) libc_cond_wait(&own->changed, &own->mutex);
  }
}

SHARED void pass(Crew *own, long ticket);

static void *reverse_task(void *data) {
  Task *task = data;
  Crew *own = crew = task->crew;
  void *exchange[2] = {0};
  tape_open(task->tape);
  enum Standing before = begin_sums(0);
  task->reverse(task->frame, exchange);
  end_sums(before);
  tape_close(task->tape, 1);
  libc_mutex_lock(&own->mutex);
  pass(own, task->begin);
  task->is_reversed = 1, own->running--;
  announce(own);
  libc_mutex_unlock(&own->mutex);
  return NULL;
}

SHARED void set_clock(Crew *own, long clock) {
  for (Task *task; (task = own->next_to_reverse) && (!task->reverse || task->end == clock);) {
    own->next_to_reverse = task->ended_before;
    if (!task->reverse) continue;
    task->is_reversed = 0, own->running++, clock--;
    libc_detach(new_thread(reverse_task, task));
  }
  own->clock = clock;
  announce(own);
}

SHARED void pass(Crew *own, long ticket) { await(own, &own->clock, ticket), set_clock(own, ticket - 1); }

/* The reverse of a start. */
void finish_task(Task *task) {
  libc_mutex_lock(&crew->mutex);
  pass(crew, task->start), await(crew, &task->is_reversed, 1);
  libc_mutex_unlock(&crew->mutex);
}

void reverse_crew(Region *region, void *arguments, Crew *own) {
  Crew *outer = crew;
  crew = own;
  libc_mutex_lock(&own->mutex);
  own->next_to_reverse = own->ended, set_clock(own, own->events);
  libc_mutex_unlock(&own->mutex);
  tape_open(own->tape);
  enum Standing before = begin_sums(0);
  region(arguments, &own->frame);
  end_sums(before);
  libc_mutex_lock(&own->mutex);
  await(own, &own->clock, 0), await(own, &own->running, 0);
  libc_mutex_unlock(&own->mutex);
  tape_close(own->tape, 1);
  crew = outer;
}

PART(meeting, primal, void) {}
PART(meeting, keep_before, long *ticket) { *ticket = draw_ticket(crew); }

PART(meeting, reverse, long *ticket) {
  libc_mutex_lock(&crew->mutex);
  pass(crew, *ticket);
  libc_mutex_unlock(&crew->mutex);
}

/* ---- OpenMP in a crew. Its library schedules the tasks of the forward sweep. */

typedef struct {
  void *library[5];
  Task *task;
} Descriptor;

Descriptor *__kmpc_omp_task_alloc(Site *, int thread, int flags, size_t, size_t shared, int (*)(int, Descriptor *));
int __kmpc_omp_task(Site *, int thread, Descriptor *);
int __kmpc_omp_task_with_deps(Site *, int thread, Descriptor *, int count, void *list, int, void *);
void __kmpc_omp_task_begin_if0(Site *, int thread, Descriptor *);
void __kmpc_omp_task_complete_if0(Site *, int thread, Descriptor *);

enum { TIED = 1, FINAL = 2, UNDEFERRED = -1 /* in place of a count of dependences */ };

PART(clauses, primal, int flags, int dependences, void *list) {
  newest.flags = flags & (TIED | FINAL), newest.dependences = dependences, newest.list = list;
}

static int run_descriptor(int thread, Descriptor *descriptor) { return run_task(descriptor->task), 0; }

Task *submit_task(Region *region, void *arguments, size_t bytes, Reverse *reverse) {
  int thread = __kmpc_global_thread_num(&site);
  Descriptor *descriptor = __kmpc_omp_task_alloc(&site, thread, newest.flags, sizeof *descriptor, 0, run_descriptor);
  Task *task = descriptor->task = new_task(region, arguments, bytes, reverse);
  if (newest.dependences == UNDEFERRED) {
    __kmpc_omp_task_begin_if0(&site, thread, descriptor);
    run_task(task);
    __kmpc_omp_task_complete_if0(&site, thread, descriptor);
  } else if (newest.dependences) {
    __kmpc_omp_task_with_deps(&site, thread, descriptor, newest.dependences, newest.list, 0, NULL);
  } else {
    __kmpc_omp_task(&site, thread, descriptor);
  }
  return task;
}

typedef struct {
  Crew *crew;
  Region *region;
  void *arguments;
} Hired;

static void run_hired(void *data, void **frame) {
  Hired *hired = data;
  crew = hired->crew;
  hired->region(hired->arguments, frame);
}

void run_hired_team(Region *region, void *arguments) { run_team(run_hired, &(Hired){crew, region, arguments}); }

Team *record_hired_team(Region *region, void *arguments) {
  return record_team(run_hired, &(Hired){crew, region, arguments});
}

SHARED void count_running(Crew *own, long more) {
  libc_mutex_lock(&own->mutex);
  own->running += more, announce(own);
  libc_mutex_unlock(&own->mutex);
}

void reverse_hired_team(Region *region, void *arguments, Team *hired) {
  count_running(crew, hired->size - 1);
  reverse_team(run_hired, &(Hired){crew, region, arguments}, hired);
  count_running(crew, 1 - hired->size);
}

/* ---- The `std::call_once` of a future's state. libstdc++'s hands its callable over in thread-local variables. */

enum { NOT_CALLED, BEING_CALLED, CALLED }; /* as in glibc */

void wait_for_call(int *state) OPERATION(wait_for_call, "double", "i");
PART(wait_for_call, primal, int *state) {
  while (__atomic_load_n(state, __ATOMIC_ACQUIRE) != CALLED) sched_yield();
}

/* After its table of virtual functions, a result has the exception that took its place. */
BODY(void, "_ZNSt13__future_base12_Result_baseC2Ev", void **result) { result[1] = NULL; }

BODY(int, "enzyme.call_once", int *state, void (*call)(void *), void *callable) {
  int expected = NOT_CALLED;
  if (__atomic_compare_exchange_n(state, &expected, BEING_CALLED, 0, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) call(callable);
  else wait_for_call(state);
  __atomic_exchange_n(state, CALLED, __ATOMIC_ACQ_REL);
  return 0;
}
