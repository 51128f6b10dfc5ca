/* What memory held before it was first written, exact to the byte: a neighbour may be an adjoint, or another thread's.
 *
 * While writes are being noted, each page that they reach has a sheet. Closing packs the sheets into a snapshot.
 */
#define HISTORY(result, name, ...)                    \
  result name(__VA_ARGS__) RUNTIME("history." #name); \
  __attribute__((noinline)) result name(__VA_ARGS__)
#define FAST(result, name, ...)                       \
  result name(__VA_ARGS__) RUNTIME("history." #name); \
  INLINE result name(__VA_ARGS__)

enum { SHEET = 4096, SHEET_WORDS = SHEET / 64, LENGTH_BITS = 13, RECENT_LINES = 512 };

typedef struct Sheet {
  uintptr_t number;
  struct Sheet *next, *older;
  uint64_t known[SHEET_WORDS];
  uint64_t saved[SHEET_WORDS]; /* fewer, since the old contents of a new block do not matter */
  _Bool is_locked;
  char bytes[SHEET];
} Sheet;

typedef struct Sheets {
  uintptr_t lines[RECENT_LINES]; /* the numbers of some lines of 64 bytes that are wholly known */
  Sheet **buckets, *used, *spare;
  size_t shift, count;
  const char *last_start, *last_end; /* of a stretch that is known */
  _Bool is_shared, is_locked;        /* a team's threads look without locks, so nothing moves while it is shared */
} Sheets;

/* Runs of bytes, each after a word that holds its address and length. */
typedef struct {
  size_t size;
  char runs[];
} Snapshot;

typedef struct {
  char *address;
  size_t length;
} Run;

static inline INLINE Run run_at(const char *place) {
  uint64_t head;
  memcpy(&head, place, 8);
  return (Run){(char *)(head >> LENGTH_BITS), head & ((1 << LENGTH_BITS) - 1)};
}

static inline INLINE Sheet **bucket_for(const Sheets *sheets, uintptr_t number) {
  return sheets->buckets + (number * 0x9E3779B97F4A7C15u >> sheets->shift);
}

HISTORY(void, spread_sheets, Sheets *sheets, size_t shift) {
  free(sheets->buckets);
  sheets->shift = shift, sheets->buckets = checked(calloc((size_t)1 << (64 - shift), sizeof(Sheet *)));
  for (Sheet *sheet = sheets->used; sheet; sheet = sheet->older) {
    Sheet **bucket = bucket_for(sheets, sheet->number);
    sheet->next = *bucket, *bucket = sheet;
  }
}

#define PUBLISHED(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define PUBLISH(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)

static inline INLINE void take_lock(_Bool *lock) {
  while (__atomic_test_and_set(lock, __ATOMIC_ACQUIRE)) sched_yield();
}

static inline INLINE Sheet *blank_sheet(Sheets *sheets, uintptr_t number) {
  Sheet *sheet = sheets->spare;
  if (sheet) sheets->spare = sheet->older;
  else sheet = checked(malloc(sizeof *sheet));
  memset(sheet, 0, __builtin_offsetof(Sheet, bytes));
  sheet->number = number, sheet->older = sheets->used;
  return sheets->used = sheet;
}

static inline INLINE Sheet *find_sheet(Sheets *sheets, uintptr_t number) {
  Sheet *sheet = PUBLISHED(*bucket_for(sheets, number));
  while (sheet && sheet->number != number) sheet = sheet->next;
  return sheet;
}

HISTORY(Sheet *, shared_sheet_for, Sheets *sheets, uintptr_t number) {
  Sheet *sheet = find_sheet(sheets, number), **bucket = bucket_for(sheets, number);
  if (sheet) return sheet;
  take_lock(&sheets->is_locked);
  if (!(sheet = find_sheet(sheets, number)))
    sheet = blank_sheet(sheets, number), sheet->next = *bucket, sheets->count++, PUBLISH(*bucket, sheet);
  PUBLISH(sheets->is_locked, 0);
  return sheet;
}

/* It goes to the front of its bucket, where the next write looks. */
HISTORY(Sheet *, sheet_for, Sheets *sheets, uintptr_t number) {
  Sheet **link = bucket_for(sheets, number), *sheet;
  while ((sheet = *link) && sheet->number != number) link = &sheet->next;
  if (sheet) {
    *link = sheet->next;
  } else {
    if (8 * ++sheets->count >> (64 - sheets->shift)) spread_sheets(sheets, sheets->shift - 2);
    sheet = blank_sheet(sheets, number);
  }
  link = bucket_for(sheets, number);
  sheet->next = *link;
  return *link = sheet;
}

static inline INLINE void save_bytes(Sheet *sheet, uintptr_t line, uint64_t missing) {
  char *copy = sheet->bytes + line % SHEET;
  sheet->saved[line % SHEET / 64] |= missing;
  if (!~missing) memcpy(copy, (char *)line, 64), missing = 0;
  while (missing) {
    int k = __builtin_ctzl(missing);
    if ((missing >> k & 255) == 255) memcpy(copy + k, (char *)line + k, 8), missing ^= 255ul << k;
    else if ((missing >> k & 15) == 15) memcpy(copy + k, (char *)line + k, 4), missing ^= 15ul << k;
    else copy[k] = ((char *)line)[k], missing &= missing - 1;
  }
}

/* Makes the bytes known, and with `saves` keeps those that were not. */
HISTORY(void, note_bytes, Sheets *sheets, const char *start, size_t size, _Bool saves) {
  for (uintptr_t at = (uintptr_t)start, end = at + size, next; at < end;) {
    Sheet *sheet = sheets->is_shared ? shared_sheet_for(sheets, at / SHEET) : sheet_for(sheets, at / SHEET);
    _Bool needs_lock = sheets->is_shared;
    do {
      uintptr_t line = at & -64;
      next = line + 64 < end ? line + 64 : end;
      uint64_t *known = sheet->known + line % SHEET / 64, wanted = ~0ul >> (64 - (next - at)) << (at - line);
      if (!(wanted & ~PUBLISHED(*known))) continue;
      if (needs_lock) take_lock(&sheet->is_locked), needs_lock = 0;
      if (saves) save_bytes(sheet, line, wanted & ~*known);
      PUBLISH(*known, *known | wanted);
    } while ((at = next) < end && at % SHEET);
    if (sheets->is_shared && !needs_lock) PUBLISH(sheet->is_locked, 0);
  }
}

/* False also for what lies in two lines. */
static inline INLINE _Bool is_known(Sheets *sheets, const char *start, size_t size) {
  uintptr_t at = (uintptr_t)start;
  const Sheet *sheet = PUBLISHED(*bucket_for(sheets, at / SHEET));
  if (size - 1 >= 64 - at % 64 || !sheet || sheet->number != at / SHEET) return 0;
  uint64_t missing = ~PUBLISHED(sheet->known[at % SHEET / 64]);
  if (!missing && !sheets->is_shared) sheets->lines[at / 64 % RECENT_LINES] = at / 64;
  return !(missing >> at % 64 << (64 - size));
}

static inline INLINE _Bool is_in_known_line(const Sheets *sheets, const char *start, size_t size) {
  return size <= 64 && sheets->lines[(uintptr_t)start / 64 % RECENT_LINES] == ((uintptr_t)start + size - 1) / 64;
}

/* The first offset from `at` on whose bit differs from those of `passed`. */
static inline INLINE size_t next_edge(const uint64_t *bits, size_t at, uint64_t passed) {
  for (; at < SHEET; at = (at | 63) + 1) {
    uint64_t word = (bits[at / 64] ^ passed) >> at % 64;
    if (word) return at + __builtin_ctzl(word);
  }
  return SHEET;
}

/* Returns the size of the runs, and writes them if there is a place. */
HISTORY(size_t, pack_runs, const Sheets *sheets, char *runs) {
  size_t size = 0;
  for (const Sheet *sheet = sheets->used; sheet; sheet = sheet->older)
    for (size_t at = 0, end = 0; (at = next_edge(sheet->saved, end, 0)) < SHEET; size += 8 + end - at) {
      end = next_edge(sheet->saved, at, ~0ul);
      uint64_t head = (sheet->number * SHEET + at) << LENGTH_BITS | (end - at);
      if (runs) memcpy(runs + size, &head, 8), memcpy(runs + size + 8, sheet->bytes + at, end - at);
    }
  return size;
}

HISTORY(void, clear_sheets, Sheets *sheets) {
  for (Sheet *sheet; (sheet = sheets->used); sheets->spare = sheet)
    *bucket_for(sheets, sheet->number) = NULL, sheets->used = sheet->older, sheet->older = sheets->spare;
  sheets->count = 0, sheets->last_start = NULL, memset(sheets->lines, 0, sizeof sheets->lines);
}

/* Leaves the sheets blank. */
HISTORY(Snapshot *, pack_sheets, Sheets *sheets) {
  Snapshot *snapshot = checked(malloc(sizeof *snapshot + pack_runs(sheets, NULL)));
  snapshot->size = pack_runs(sheets, snapshot->runs);
  clear_sheets(sheets);
  return snapshot;
}

HISTORY(void, drop_sheets, Sheets *sheets) {
  if (!sheets) return;
  for (Sheet *sheet; (sheet = sheets->used); free(sheet)) sheets->used = sheet->older;
  for (Sheet *sheet; (sheet = sheets->spare); free(sheet)) sheets->spare = sheet->older;
  free(sheets->buckets), free(sheets);
}

static inline INLINE Sheets *ready(Sheets **sheets) {
  if (!*sheets) spread_sheets(*sheets = checked(calloc(1, sizeof **sheets)), 58);
  return *sheets;
}

/* What it overwrites goes to `overwritten`, if that is given. */
HISTORY(void, put_back, const Snapshot *snapshot, Sheets *overwritten) {
  for (size_t at = 0; at < snapshot->size;) {
    Run run = run_at(snapshot->runs + at);
    if (overwritten) note_bytes(overwritten, run.address, run.length, 1);
    memcpy(run.address, snapshot->runs + at + 8, run.length);
    at += 8 + run.length;
  }
}
