/* Teams of threads on LLVM's OpenMP library, and the reverse of their synchronisation.
 *
 * Each thread of a region keeps a tape of its own, which also records the iterations that it was given. The reverse
 * sweep starts a team of the same size, whose threads each take one tape.
 */
#include <sched.h>
#include <stdint.h>

#include "rule.h"

#define RUNTIME(name) __asm__("enzyme.runtime." name) __attribute__((nothrow))
void *arena_enter(void) RUNTIME("enter");
void arena_leave(void *mark) RUNTIME("leave");
void *tape_open(void *tape) RUNTIME("open");
void tape_close(void *tape, _Bool keep) RUNTIME("close");
void on_release(void *arena, void (*function)(void *), void *argument) RUNTIME("on_release");
size_t bytes_on(void *tape) RUNTIME("history.bytes_on");
void *fork_team(void *frame) RUNTIME("history.fork_team");
void join_team(void *leader, size_t threads, size_t taped) RUNTIME("history.join_team");
void as_member(void *leader, void (*region)(void *, void **), void *arguments, void **frame) RUNTIME("history.as_member");

typedef struct {
  int reserved, flags, more_reserved[2];
  const char *source;
} Site;

static Site site = {.flags = 2 /* the C interface */};

typedef void Outlined(int *thread, int *bound, void *);
void __kmpc_fork_call(Site *, int count, Outlined *, ...);
void __kmpc_push_num_threads(Site *, int thread, int count);
int __kmpc_global_thread_num(Site *);
void __kmpc_barrier(Site *, int thread);
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_level(void);

#include "sums.h"

/* ---- Regions */

/* Runs a region's function on packed arguments. `frame` is where its two halves meet. */
typedef void Region(void *arguments, void **frame);

typedef struct Member {
  struct Member *next;
  void *tape, *frame;
  int number;
} Member;

typedef struct {
  Region *region;
  void *arguments;
  Member *members;
  int size;
  long events, clock;
  long turns;   /* taken in reductions */
  void *leader; /* the arena of the thread that starts it */
} Team;

static _Thread_local Team *team;

/* Of this thread in the forward sweep. */
static _Thread_local struct Seat {
  Team *team;
  long next_turn, level;
} seat;

HELPER void take_part(Team *own, void **frame) {
  struct Seat outer = seat;
  seat = (struct Seat){own, omp_get_thread_num(), omp_get_level()};
  if (seat.next_turn == 0) own->size = omp_get_num_threads();
  as_member(own->leader, own->region, own->arguments, frame);
  seat = outer;
}

SHARED void start_team(Team *own, Outlined *member) {
  size_t taped = 0;
  own->leader = fork_team(__builtin_frame_address(0));
  __kmpc_fork_call(&site, 1, member, own);
  for (Member *each = own->members; each; each = each->next) taped += bytes_on(each->tape);
  join_team(own->leader, own->size, taped);
}

static void run_member(int *thread, int *bound, void *data) {
  void *mark = arena_enter();
  take_part(data, NULL);
  arena_leave(mark);
}

void run_team(Region *region, void *arguments) { start_team(&(Team){region, arguments}, run_member); }

static void record_member(int *thread, int *bound, void *data) {
  Team *outer = team, *own = team = data;
  Member *member = workspace(sizeof *member);
  member->tape = tape_open(NULL), member->number = omp_get_thread_num();
  member->next = __atomic_exchange_n(&own->members, member, __ATOMIC_RELAXED);
  take_part(own, &member->frame);
  tape_close(member->tape, 1);
  team = outer;
}

static void disband(void *data) {
  for (Member *member = ((Team *)data)->members, *next; member; member = next) {
    tape_close(tape_open(member->tape), 0);
    next = member->next;
    free(member);
  }
}

Team *record_team(Region *region, void *arguments) {
  Team *own = tape_allocate(sizeof *own, 64);
  *own = (Team){region, arguments};
  start_team(own, record_member);
  on_release(own->leader, disband, own);
  return own;
}

static void reverse_member(int *thread, int *bound, void *data) {
  Team *outer = team, *own = team = data;
  if (omp_get_num_threads() != own->size)
    fail("error: the reverse of a parallel region was given fewer threads than the region had: set OMP_DYNAMIC=false\n");
  Member *member = own->members;
  for (int number = omp_get_thread_num(); member->number != number;) member = member->next;
  tape_open(member->tape);
  enum Standing before = begin_sums(own->size == 1);
  own->region(own->arguments, &member->frame);
  end_sums(before);
  tape_close(member->tape, 1);
  team = outer;
}

void reverse_team(Region *region, void *arguments, Team *own) {
  own->region = region, own->arguments = arguments, own->clock = own->events;
  __kmpc_push_num_threads(&site, __kmpc_global_thread_num(&site), own->size);
  __kmpc_fork_call(&site, 1, reverse_member, own);
}

/* ---- A barrier is its own reverse. */

void barrier_call(void) OPERATION(barrier, "double", ".always");
PART(barrier, primal, void) { __kmpc_barrier(&site, __kmpc_global_thread_num(&site)); }
PART(barrier, reverse, void *unused) { publish_sums(), barrier_primal(); }

BODY(void, "__kmpc_barrier", Site *where, int thread) { barrier_call(); }

/* ---- An event follows the taking of a lock, or precedes its release. The reverse sweep meets the team's events in
 * the opposite order, which keeps critical sections apart as the locks did. */

PART(event, primal, void) {}

PART(event, keep_before, long *ticket) {
  if (team) *ticket = __atomic_add_fetch(&team->events, 1, __ATOMIC_RELAXED);
}

PART(event, reverse, long *ticket) {
  if (!*ticket) return;
  while (__atomic_load_n(&team->clock, __ATOMIC_ACQUIRE) != *ticket) sched_yield();
  __atomic_store_n(&team->clock, *ticket - 1, __ATOMIC_RELEASE);
}

/* ---- Atomic sums commute, so they need no events. */

#define SUM(Real)                                                                                       \
  typedef struct {                                                                                      \
    struct {                                                                                            \
      POINTER(Real);                                                                                    \
      long spare;                                                                                       \
    } total, term;                                                                                      \
  } Sum_##Real;                                                                                         \
  PART(add_##Real, primal, Real *total, Real *term) { __atomic_fetch_add(total, *term, __ATOMIC_RELAXED); } \
  PART(add_##Real, tangent_before, Sum_##Real *c) {                                                     \
    if (c->total.d && c->term.d) __atomic_fetch_add(c->total.d, *c->term.d, __ATOMIC_RELAXED);          \
  }                                                                                                     \
  PART(add_##Real, reverse, Sum_##Real *c) {                                                            \
    if (c->total.d && c->term.d) *c->term.d += *c->total.d;                                             \
  }
SUM(float)
SUM(double)

/* ---- Any other atomic instruction becomes a critical section, so that its tangent and its events go with it. */

static int is_locked;

PART(lock, primal, void) {
  while (__atomic_exchange_n(&is_locked, 1, __ATOMIC_ACQUIRE)) sched_yield();
}

PART(unlock, primal, void) { __atomic_store_n(&is_locked, 0, __ATOMIC_RELEASE); }

/* ---- A reduction may always be done by one thread at a time: that is what a result of 1 asks of the caller. They come
 * in the order of their numbers, so that a second run rounds as the first did. An inactive function may have a reduction
 * for a team that is not ours. */

HELPER _Bool is_seated(void) { return seat.team && seat.level == omp_get_level(); }

void take_turn(void) OPERATION(take_turn, "double", "");
PART(take_turn, primal, void) {
  if (!is_seated()) return lock_primal();
  while (__atomic_load_n(&seat.team->turns, __ATOMIC_ACQUIRE) != seat.next_turn) sched_yield();
}

void pass_turn(void) OPERATION(pass_turn, "double", "");
PART(pass_turn, primal, void) {
  if (!is_seated()) unlock_primal();
  else seat.next_turn += omp_get_num_threads(), __atomic_add_fetch(&seat.team->turns, 1, __ATOMIC_RELEASE);
}

#define REDUCE Site *where, int thread, int count, size_t size, void *data, void *combine, void *lock
BODY(int, "__kmpc_reduce_nowait", REDUCE) { return take_turn(), 1; }
BODY(int, "__kmpc_reduce", REDUCE) { return take_turn(), 1; }
BODY(void, "__kmpc_end_reduce_nowait", Site *where, int thread, void *lock) { pass_turn(); }
BODY(void, "__kmpc_end_reduce", Site *where, int thread, void *lock) { pass_turn(), barrier_call(); }

#include "threads.h"
