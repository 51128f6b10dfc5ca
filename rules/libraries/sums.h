/* How the threads of a reverse sweep add to the shadows that they share. It is part of openmp.c.
 *
 * A thread adds one float at a time, atomically, or a whole window of sums at once, under locks. The two must not meet:
 * a thread enlists before its first atomic addition, and while any is enlisted, windows are added atomically.
 */

/* A function that a team calls may also be called outside it, where nothing would publish its sums. */
static _Thread_local enum Standing { ALONE, UNLISTED, ENLISTED } standing;
static long enlisted, merging;

#define COUNT(counter, more) __atomic_add_fetch(&counter, more, __ATOMIC_SEQ_CST)
#define READ(counter) __atomic_load_n(&counter, __ATOMIC_SEQ_CST)

SHARED void enlist(void) {
  standing = ENLISTED, COUNT(enlisted, 1);
  while (READ(merging)) sched_yield();
}

HELPER void retire(void) {
  if (standing == ENLISTED) standing = UNLISTED, COUNT(enlisted, -1);
}

__attribute__((always_inline)) void allow_atomic_sums(void) {
  if (standing == UNLISTED) enlist();
}

/* ---- One float at a time. Where nothing reads a shadow until the region's reverse is over, its sums wait in a
 * direct-mapped table. What is added to null is dropped. */

enum { PRIVATE_SUMS = 1024 };
static _Thread_local _Bool has_sums;

#define SINGLE_SUMS(Real)                                                                 \
  __attribute__((always_inline)) void add_atomically_##Real(Real *place, Real term) {     \
    if (!place) return;                                                                   \
    allow_atomic_sums();                                                                  \
    if (standing == ALONE) *place += term;                                                \
    else __atomic_fetch_add(place, term, __ATOMIC_RELAXED);                               \
  }                                                                                       \
  typedef struct {                                                                        \
    Real *place, sum;                                                                     \
  } Private_##Real;                                                                       \
  static _Thread_local Private_##Real private_##Real[PRIVATE_SUMS];                       \
  HELPER void publish_##Real(Private_##Real *entry, Real *next) {                         \
    add_atomically_##Real(entry->place, entry->sum);                                      \
    entry->place = next, entry->sum = 0, has_sums = 1;                                    \
  }                                                                                       \
  __attribute__((always_inline)) void add_privately_##Real(Real *place, Real term) {      \
    if (!place || standing == ALONE) return add_atomically_##Real(place, term);           \
    Private_##Real *entry = &private_##Real[(size_t)place / sizeof(Real) % PRIVATE_SUMS]; \
    if (entry->place != place) publish_##Real(entry, place);                              \
    entry->sum += term;                                                                   \
  }
SINGLE_SUMS(float)
SINGLE_SUMS(double)

/* Before each barrier: after it, another thread may add to these places without atomic instructions. */
SHARED void publish_sums(void) {
  for (int k = 0; has_sums && k < PRIVATE_SUMS; k++)
    publish_float(&private_float[k], NULL), publish_double(&private_double[k], NULL);
  has_sums = 0;
  retire();
}

/* Around a thread's part of a reverse sweep. */
HELPER enum Standing begin_sums(_Bool is_alone) {
  retire();
  enum Standing outer = standing;
  standing = is_alone && outer == ALONE ? ALONE : UNLISTED;
  return outer;
}

HELPER void end_sums(enum Standing outer) { publish_sums(), standing = outer; }

/* ---- Windows. `optimise/teams/windows.py` says what they are, and fills in all but the last three fields. */

typedef struct {
  intptr_t low, high;
  size_t visited; /* bytes, counted as often as they are read */
  size_t element;
  size_t rivals; /* a bit for each window of the loop's own writes that must lie apart from it */
  size_t shift, is_private;
  char *memory;
} Window;

enum { LINE = 64, FEWEST_VISITED = 256, MOST_SPARSE = 8, STRIPE = 8 << 10, STRIPES = 64 };

HELPER _Bool is_worth_opening(Window *window, Window *all) {
  for (size_t rivals = window->rivals; rivals; rivals &= rivals - 1) {
    Window *written = all + __builtin_ctzl(rivals);
    if (written->low < window->high && window->low < written->high) return 0;
  }
  return window->visited >= FEWEST_VISITED && (size_t)(window->high - window->low) / MOST_SPARSE <= window->visited;
}

void open_windows(Window *all, long first, long end) {
  for (Window *window = all + first; window < all + end; window++) {
    _Bool is_uncontested = standing == ALONE || !window->visited;
    _Bool is_wanted = !is_uncontested && is_worth_opening(window, all);
    window->memory = is_wanted ? calloc(window->high - window->low + LINE, 1) : NULL;
    window->is_private = is_uncontested || window->memory;
    /* Whole lines, so that the sums are aligned as the shadow is. */
    window->shift = window->memory ? ((size_t)window->memory - window->low + LINE - 1) & -(size_t)LINE : 0;
  }
}

/* A sum of zero leaves its place alone: that may be another thread's, or no float, or not exist. */
#define MERGE(Real)                                                                                   \
  HELPER void merge_##Real(Real *restrict to, long count, const Real *restrict sum, _Bool is_plain) { \
    typedef Real Line __attribute__((vector_size(LINE), aligned(sizeof(Real))));                      \
    for (long k = 0, width = LINE / sizeof(Real); k < count;) {                                       \
      _Bool is_whole = k + width <= count;                                                            \
      if (is_whole && !__builtin_reduce_or(*(Line *)(sum + k) != 0))                                  \
        k += width;                                                                                   \
      else if (is_whole && is_plain && __builtin_reduce_and(*(Line *)(sum + k) != 0))                 \
        *(Line *)(to + k) += *(Line *)(sum + k), k += width;                                          \
      else                                                                                            \
        for (long end = is_whole ? k + width : count; k < end; k++) {                                 \
          if (sum[k] != 0 && is_plain) to[k] += sum[k];                                               \
          if (sum[k] != 0 && !is_plain) __atomic_fetch_add(to + k, sum[k], __ATOMIC_RELAXED);         \
        }                                                                                             \
    }                                                                                                 \
  }
MERGE(float)
MERGE(double)

HELPER void merge_stripe(Window *window, intptr_t low, size_t bytes) {
  static struct {
    _Alignas(LINE) int is_taken;
  } locks[STRIPES];
  int *lock = &locks[low / STRIPE % STRIPES].is_taken;
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)) sched_yield();
  COUNT(merging, 1);
  _Bool is_plain = !READ(enlisted);
  void *sums = (void *)(low + window->shift);
  if (window->element == sizeof(float)) merge_float((float *)low, bytes / sizeof(float), sums, is_plain);
  else merge_double((double *)low, bytes / sizeof(double), sums, is_plain);
  COUNT(merging, -1);
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

void close_windows(Window *all, long first, long end) {
  retire();
  for (Window *window = all + first; window < all + end; window++) {
    for (intptr_t low = window->low, high; window->memory && low < window->high; low = high) {
      high = low + (STRIPE - low % STRIPE);
      merge_stripe(window, low, (high < window->high ? high : window->high) - low);
    }
    free(window->memory);
  }
}
