/* Carries out a plan of `plan.py`: fills the buffers, runs `py_body` on them, and delivers the results.
 *
 * It also stands in, within its library, for the functions that end a process, and makes each an error of the call.
 * It is compiled as C++ for C++, to catch exceptions too.
 */
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <exception>
extern "C" {
#endif

#define EXPORTED __attribute__((visibility("default")))
#define STAND_IN(symbol) __asm__(symbol) __attribute__((weak, noreturn))
#define IF_LINKED(symbol) __asm__(symbol) __attribute__((weak, visibility("hidden")))

enum Start { ZERO, COPY, BORROW, INTEGER };
enum { ALIGNMENT = 64, ON_STACK = 8192 };

typedef struct {
  long bytes, lanes, start;
  long source; /* an index of `arrays`, or the integer itself */
  long step;   /* bytes from one item of the source to the next */
  long target; /* an index of `arrays`, or -1 */
} Buffer;

typedef struct {
  long count, width, buffers, arrays;
} Plan; /* the buffers follow */

void py_body(void *const *buffers, const long *bytes);
extern const long py_zero;
const long py_zero = 0; /* an index that `py_body` cannot see through */

static __thread struct {
  jmp_buf *escape;
  const char *pickle;
  long pickle_size;
  char message[4096];
} own;

/* ---- Stops */

/* From `rules/bodies/runtime.c`, which a derivative without a tape does not have. */
extern pthread_key_t arena_key IF_LINKED("enzyme.runtime.key");
extern pthread_once_t arena_once IF_LINKED("enzyme.runtime.once");
void make_arena_key(void) IF_LINKED("enzyme.runtime.make_key");
void destroy_arena(void *arena) IF_LINKED("enzyme.runtime.destroy");
int omp_get_level(void) __attribute__((weak, visibility("default")));

__attribute__((noreturn, format(printf, 1, 2))) static void stop(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(own.message, sizeof own.message, format, arguments);
  va_end(arguments);
  /* The other threads of a team cannot be called back, and would go on in memory that is no longer theirs. */
  if (own.escape && !(omp_get_level && omp_get_level())) _longjmp(*own.escape, 1);
  fprintf(stderr, "a thread %s\n", own.message);
  signal(SIGABRT, SIG_DFL), raise(SIGABRT);
  __builtin_trap();
}

/* A derivative that stops leaves its tape open, and anything else in the arena half done. */
static void drop_arena(void) {
  if (!make_arena_key) return;
  pthread_once(&arena_once, make_arena_key);
  void *arena = pthread_getspecific(arena_key);
  pthread_setspecific(arena_key, NULL);
  if (arena) destroy_arena(arena);
}

void on_failure(const char *message) __asm__("enzyme.runtime.fail") __attribute__((noreturn));
void on_failure(const char *message) { stop("stopped: %s", message); }

void on_assert(const char *test, const char *file, unsigned line, const char *function) STAND_IN("__assert_fail");
void on_assert(const char *test, const char *file, unsigned line, const char *function) {
  stop("stopped: %s:%u: assertion `%s` failed", file, line, test);
}

void on_library_assert(const char *file, int line, const char *function, const char *test)
    STAND_IN("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void on_library_assert(const char *file, int line, const char *function, const char *test) {
  on_assert(test, file, line, function);
}

void on_abort(void) STAND_IN("abort");
void on_abort(void) { stop("called `abort`"); }

void on_terminate(void) STAND_IN("_ZSt9terminatev");
void on_terminate(void) { stop("called `std::terminate`"); }

void on_exit_call(int status) STAND_IN("exit");
void on_exit_call(int status) { stop("called `exit(%d)`", status); }

/* For `numba/runtime.c`. Python asks for a pickled exception once the call has failed. */
__attribute__((noreturn)) void py_fail(const char *message) { on_failure(message); }

__attribute__((noreturn)) void py_raise(const char *pickle, long size) {
  own.pickle = pickle, own.pickle_size = size;
  stop("raised an exception");
}

EXPORTED long py_raised(const char **pickle) {
  *pickle = own.pickle, own.pickle = NULL;
  return own.pickle_size;
}

/* Returns whether the function did. */
__attribute__((noinline)) static int guarded(void *const *buffers, const long *bytes) {
  jmp_buf escape, *outer = own.escape;
  volatile int has_returned = 0;
  own.escape = &escape, own.pickle = NULL;
  if (_setjmp(escape)) {
    drop_arena();
  } else {
#ifdef __cplusplus
    try {
      py_body(buffers, bytes), has_returned = 1;
    } catch (const std::exception &error) {
      snprintf(own.message, sizeof own.message, "threw: %s", error.what());
    } catch (...) {
      snprintf(own.message, sizeof own.message, "threw: an exception that is no std::exception");
    }
#else
    py_body(buffers, bytes), has_returned = 1;
#endif
  }
  own.escape = outer;
  return has_returned;
}

/* ---- Buffers */

/* Empty buffers take room too, so that no two share an address. */
static size_t room_for(const Buffer *buffer) { return (buffer->bytes * buffer->lanes + ALIGNMENT) & -ALIGNMENT; }

/* A result is computed where it belongs, unless the batch leaves some lanes over. */
static int is_in_target(const Buffer *buffer, long items) { return buffer->target >= 0 && items >= buffer->lanes; }

static void fill(const Buffer *buffer, char *memory, char *const *arrays, long first, long items) {
  for (long lane = 0; lane < buffer->lanes; lane++, memory += buffer->bytes) {
    if (buffer->start == ZERO || lane >= items) memset(memory, 0, buffer->bytes);
    else memcpy(memory, arrays[buffer->source] + (first + lane) * buffer->step, buffer->bytes);
  }
}

/* `arrays` are the operands and then the results. Returns null, or what follows the function's name in an error. */
EXPORTED const char *py_run(const Plan *plan, char *const *arrays) {
  const Buffer *buffers = (const Buffer *)(plan + 1);
  void *addresses[plan->buffers];
  long bytes[plan->buffers];
  size_t room = 0;
  for (long k = 0; k < plan->buffers; k++) {
    bytes[k] = buffers[k].bytes;
    int is_always_in_target = buffers[k].target >= 0 && plan->count % buffers[k].lanes == 0;
    if (buffers[k].start <= COPY && !is_always_in_target) room += room_for(buffers + k);
  }
  __attribute__((aligned(ALIGNMENT))) char small[ON_STACK];
  char *scratch = room <= ON_STACK ? small : (char *)aligned_alloc(ALIGNMENT, room);
  if (!scratch) return "stopped: there is no memory for the copies and derivatives of its arrays";
  int has_returned = 1;
  for (long first = 0; first < plan->count && has_returned; first += plan->width) {
    long items = plan->count - first < plan->width ? plan->count - first : plan->width;
    char *unused = scratch;
    for (long k = 0; k < plan->buffers; k++) {
      const Buffer *buffer = buffers + k;
      if (buffer->start == INTEGER) addresses[k] = (void *)&buffer->source; /* its low bytes come first */
      else if (buffer->start == BORROW) addresses[k] = arrays[buffer->source] + first * buffer->step;
      else if (is_in_target(buffer, items)) addresses[k] = arrays[buffer->target] + first * buffer->bytes;
      else addresses[k] = unused, unused += room_for(buffer);
      if (buffer->start <= COPY) fill(buffer, (char *)addresses[k], arrays, first, items);
    }
    has_returned = guarded(addresses, bytes);
    for (long k = 0; k < plan->buffers; k++)
      if (buffers[k].target >= 0 && !is_in_target(buffers + k, items))
        memcpy(arrays[buffers[k].target] + first * bytes[k], addresses[k], items * bytes[k]);
  }
  if (scratch != small) free(scratch);
  return has_returned ? NULL : own.message;
}

/* Takes a tuple of NumPy arrays, as asking NumPy for an address from Python costs a microsecond each. */
EXPORTED const char *py_call(const Plan *plan, char *tuple) {
  char *arrays[plan->arrays];
  for (long k = 0; k < plan->arrays; k++) arrays[k] = *(char **)(((char **)(tuple + TUPLE_ITEMS))[k] + ARRAY_DATA);
  return py_run(plan, arrays);
}

#ifdef __cplusplus
}
#endif
