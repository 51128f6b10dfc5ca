/* What generated code calls at run time: the arena that holds tapes, and the way to stop with a message.
 *
 * Each thread has one arena, which hangs on a pthread key because a JIT has no thread-local storage. It grows in chunks
 * that never move, and is reused between calls: fresh pages cost more than the arithmetic. A split-mode tape is an
 * arena of its own, which stands in for the thread's while one of its halves runs.
 */
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define RUNTIME(name) __asm__("enzyme.runtime." name)
#define COLD __attribute__((noinline, cold))
#define INLINE __attribute__((always_inline))

void *checked(void *memory) RUNTIME("checked");

#include "machine.h"
#include "scratch.h"

#include "loans.h"

#include "history/sheets.h"

enum { FIRST_CHUNK = 256 << 10, FIRST_SPLIT_CHUNK = 512, LARGEST_STEP = 16 << 20, MOST_KEPT = 256 << 20 };
enum { LARGE_CHUNK = 8 << 20, LONG_TAPE = 64 << 20 };

typedef struct Chunk {
  struct Chunk *older;
  char *end;
} Chunk;

/* A call to make, or up to eight bytes or a snapshot to put back, when the marker ends. */
typedef struct {
  uint64_t word[2];
} Entry;
enum { SNAPSHOT_ON_HEAP, SNAPSHOT_ON_TAPE };

typedef struct {
  Entry *entries;
  size_t count, capacity;
} Log;

enum { BUCKETS = 256, PAGE = 4096, WORD = 4 };
typedef struct Page {
  struct Page *next;
  uintptr_t number;
  uint8_t bits[PAGE / WORD / 8];
} Page;

/* See `watch.h`. */
typedef struct Watch {
  struct Watch *older;
  Page **buckets;
  _Bool has_team, is_locked, has_ended;
} Watch;

/* A call to make when its place on the tape is given back. */
typedef struct Ending {
  struct Ending *older;
  void (*function)(void *), *argument;
} Ending;

/* What a thread's trials share. See `sandbox.h`. */
enum { KNOWN_PAGES = 256 };
typedef struct {
  uint32_t *buckets; /* the numbers of the running arm's words, from 1; zero between arms */
  size_t mask, muted, skipped;
  uintptr_t pages[2][KNOWN_PAGES];
} Trials;

/* See `rereads.h`. */
typedef struct Pending {
  struct Pending *older;
} Pending;

typedef struct Arena {
  char *next, *end;
  Chunk *chunk, *spare;
  size_t held, step;
  Log redo, deferred;
  struct Arena *displaced;
  Scratch *scratch;
  Trials *trials;
  Ledger *ledger; /* the newest; they lie in the chunks, and end with their part of the tape */
  Loan *spare_loans;
  Watch *watch; /* likewise */
  Pending *rereads;
  Ending *ending;
  struct History *history;
  struct Image *image; /* of a split-mode tape that holds nothing else */
  Sheets *noting, *links; /* while an epoch of the history is open */
  Sheets *nest;
  const char *culprit; /* the message for a tape that grows too long */
  void *frame;
  _Bool lasts, is_refilled;
} Arena;

typedef struct {
  char *next;
  size_t redo, deferred;
} Mark;

pthread_key_t arena_key RUNTIME("key");
pthread_key_t stack_key RUNTIME("stack_key");
pthread_once_t arena_once RUNTIME("once") = PTHREAD_ONCE_INIT;
size_t arena_limit RUNTIME("limit") = SIZE_MAX;
char never RUNTIME("never");

__attribute__((noreturn)) void fail(const char *message) RUNTIME("fail");
COLD void fail(const char *message) {
  (void)!write(STDERR_FILENO, message, strlen(message));
  abort();
}

void stop(_Bool condition, const char *message) RUNTIME("stop");
INLINE void stop(_Bool condition, const char *message) {
  if (condition) fail(message);
}

void *checked(void *memory) {
  static const char message[] RUNTIME("out_of_memory") =
      "error: out of memory for a derivative's tape: see what is stored with --explain\n";
  if (!memory) fail(message);
  return memory;
}

#include "pool.h"

/* A thread's chunks last, so in the program's heap they would pin what is freed below them. */
Chunk *new_chunk(Arena *arena, size_t bytes) RUNTIME("new_chunk");
Chunk *new_chunk(Arena *arena, size_t bytes) {
  if (!arena->lasts) return take_chunk(bytes);
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return NULL;
  /* A huge page that is only begun wastes up to 2 MB, which a short tape that is filled once does not repay. */
  _Bool is_one_array = bytes > sizeof(Chunk) + arena->step;
  if (is_one_array || arena->held >= LONG_TAPE || (arena->is_refilled && bytes >= LARGE_CHUNK))
    madvise(memory, bytes, MADV_HUGEPAGE);
  return memory;
}

void drop_spares(Arena *arena) RUNTIME("drop_spares");
void drop_spares(Arena *arena) {
  for (Chunk *chunk; (chunk = arena->spare);) {
    arena->spare = chunk->older;
    size_t bytes = chunk->end - (char *)chunk;
    arena->held -= bytes;
    if (arena->lasts) munmap(chunk, bytes);
    else return_chunk(chunk, bytes);
  }
}

void drop_pages(Watch *watch) RUNTIME("drop_pages");
COLD void drop_pages(Watch *watch) {
  for (Page **bucket = watch->buckets; bucket < watch->buckets + BUCKETS; bucket++)
    for (Page *page; (page = *bucket);) *bucket = page->next, free(page);
  free(watch->buckets), watch->buckets = NULL;
}

static inline INLINE void close_records(Arena *arena, char *from, char *to) {
  for (Watch *watch; (watch = arena->watch) && from <= (char *)watch && (char *)watch < to; arena->watch = watch->older)
    if (watch->buckets) drop_pages(watch);
  for (Ledger *ledger; (ledger = arena->ledger) && from <= (char *)ledger && (char *)ledger < to;)
    arena->ledger = ledger->older, close_ledger(ledger, &arena->spare_loans);
  while (from <= (char *)arena->rereads && (char *)arena->rereads < to) arena->rereads = arena->rereads->older;
  for (Ending *ending; (ending = arena->ending) && from <= (char *)ending && (char *)ending < to;)
    arena->ending = ending->older, ending->function(ending->argument);
}

void release(Arena *arena, char *mark) RUNTIME("release");
__attribute__((noinline)) void release(Arena *arena, char *mark) {
  Chunk *chunk;
  while ((chunk = arena->chunk) && !((char *)chunk < mark && mark <= chunk->end)) {
    close_records(arena, (char *)chunk, chunk->end);
    arena->chunk = chunk->older;
    chunk->older = arena->spare;
    arena->spare = chunk;
  }
  if (chunk) close_records(arena, mark, chunk->end);
  arena->next = mark;
  arena->end = chunk ? chunk->end : NULL;
}

void empty(Arena *arena) RUNTIME("empty");
void empty(Arena *arena) {
  release(arena, NULL);
  drop_spares(arena);
  drop_scratch(&arena->scratch, 0, 0);
  drop_loans(&arena->spare_loans);
  drop_sheets(arena->nest), arena->nest = NULL;
  if (arena->trials) free(arena->trials->buckets), arena->trials->buckets = NULL;
  free(arena->redo.entries);
  free(arena->deferred.entries);
  arena->redo = arena->deferred = (Log){0};
}

void destroy(void *arena) RUNTIME("destroy");
void destroy(void *arena) {
  empty(arena);
  drop_scratch(&((Arena *)arena)->scratch, 0, 1);
  free(((Arena *)arena)->trials), free(arena);
}

/* A larger stack lies below this record. */
typedef struct {
  size_t bytes, unused;
} Stack;

void drop_stack(void *top) RUNTIME("drop_stack");
void drop_stack(void *top) {
  Stack *stack = top;
  munmap((char *)(stack + 1) - stack->bytes, stack->bytes);
}

void make_key(void) RUNTIME("make_key");
void make_key(void) {
  if (pthread_key_create(&arena_key, destroy) || pthread_key_create(&stack_key, drop_stack)) checked(NULL);
}

Arena *new_arena(size_t step) RUNTIME("new_arena");
Arena *new_arena(size_t step) {
  Arena *arena = checked(calloc(1, sizeof *arena));
  arena->step = step, arena->lasts = step == FIRST_CHUNK;
  return arena;
}

/* Valid between `enter` and `leave`, or `open` and `close`. */
Arena *current(void) RUNTIME("current");
INLINE Arena *current(void) { return pthread_getspecific(arena_key); }

char *grow(Arena *arena, size_t size) RUNTIME("grow");
COLD char *grow(Arena *arena, size_t size) {
  Chunk **link = &arena->spare, *chunk;
  while ((chunk = *link) && (size_t)(chunk->end - (char *)(chunk + 1)) < size) link = &chunk->older;
  if (chunk) {
    *link = chunk->older;
  } else {
    drop_spares(arena);
    if (size > SIZE_MAX / 2) checked(NULL);
    while (!arena->lasts && arena->step < size && size <= LARGEST_STEP) arena->step *= 2;
    size_t bytes = sizeof *chunk + (size > arena->step ? size : arena->step);
    size_t room = arena_limit > arena->held ? (arena_limit - arena->held) & ~(size_t)15 : 0;
    if (bytes > room) bytes = room;
    chunk = bytes < sizeof *chunk + size ? NULL : new_chunk(arena, bytes);
    if (!chunk && arena->culprit) fail(arena->culprit);
    checked(chunk);
    chunk->end = (char *)chunk + bytes;
    arena->held += bytes;
    if (arena->step < LARGEST_STEP) arena->step *= 2;
  }
  chunk->older = arena->chunk;
  arena->chunk = chunk;
  arena->end = chunk->end;
  return (char *)(chunk + 1);
}

void *allocate(Arena *arena, size_t size, size_t align) RUNTIME("allocate");
INLINE void *allocate(Arena *arena, size_t size, size_t align) {
  size = ((size + 15) & ~(size_t)15) + (align > 16 ? align - 16 : 0);
  char *memory = arena->next;
  if (__builtin_expect(size > (size_t)(arena->end - memory), 0)) memory = grow(arena, size);
  arena->next = memory + size;
  return align > 16 ? memory + (-(uintptr_t)memory & (align - 1)) : memory;
}

char *mark(Arena *arena) RUNTIME("mark");
INLINE char *mark(Arena *arena) { return arena->next; }

/* Around a loop that cannot be checkpointed. */
void blame(Arena *arena, const char *message) RUNTIME("blame");
INLINE void blame(Arena *arena, const char *message) { arena->culprit = message; }

Ledger *open_ledger(Arena *arena) RUNTIME("open_ledger");
Ledger *open_ledger(Arena *arena) {
  Ledger *ledger = allocate(arena, sizeof *ledger, 16);
  *ledger = (Ledger){.older = arena->ledger, .spare = arena->spare_loans};
  arena->spare_loans = NULL;
  return arena->ledger = ledger;
}

void on_release(Arena *arena, void (*function)(void *), void *argument) RUNTIME("on_release");
void on_release(Arena *arena, void (*function)(void *), void *argument) {
  Ending *ending = allocate(arena, sizeof *ending, 16);
  *ending = (Ending){arena->ending, function, argument}, arena->ending = ending;
}

void lengthen(Log *log) RUNTIME("lengthen");
COLD void lengthen(Log *log) {
  log->capacity = log->capacity ? 2 * log->capacity : 64;
  log->entries = checked(realloc(log->entries, log->capacity * sizeof(Entry)));
}

static inline INLINE void append(Log *log, uint64_t first, uint64_t second) {
  if (__builtin_expect(log->count == log->capacity, 0)) lengthen(log);
  log->entries[log->count++] = (Entry){{first, second}};
}

/* The reverse sweep is about to undo a write to the caller's memory: keep what is there, to put it back at the end. */
void redo(Arena *arena, char *address, size_t size) RUNTIME("redo");
INLINE void redo(Arena *arena, char *address, size_t size) {
  for (size_t done = 0; done < size; done += 8) {
    uint64_t bits = 0, count = size - done < 8 ? size - done : 8;
    if (count == 8) memcpy(&bits, address + done, 8);
    else memcpy(&bits, address + done, count);
    append(&arena->redo, (uintptr_t)(address + done) << 4 | count, bits);
  }
}

typedef void Deferred(uint64_t, uint64_t, uint64_t);

void defer(Arena *arena, Deferred *function, void *first, uint64_t second, uint64_t third) RUNTIME("defer");
void defer(Arena *arena, Deferred *function, void *first, uint64_t second, uint64_t third) {
  append(&arena->deferred, (uintptr_t)function, (uintptr_t)first);
  append(&arena->deferred, second, third);
}

void settle(Arena *arena, size_t redo, size_t deferred) RUNTIME("settle");
void settle(Arena *arena, size_t redo, size_t deferred) {
  for (size_t k = arena->redo.count; k > redo; k--) {
    Entry entry = arena->redo.entries[k - 1];
    char *address = (char *)(entry.word[0] >> 4);
    if (!address) put_back((Snapshot *)entry.word[1], NULL);
    else if ((entry.word[0] & 15) == 8) memcpy(address, &entry.word[1], 8);
    else memcpy(address, &entry.word[1], entry.word[0] & 15);
    if (entry.word[0] == SNAPSHOT_ON_HEAP) free((void *)entry.word[1]);
  }
  arena->redo.count = redo;
  while (arena->deferred.count > deferred) {
    Entry *call = arena->deferred.entries + (arena->deferred.count -= 2);
    ((Deferred *)call[0].word[0])(call[0].word[1], call[1].word[0], call[1].word[1]);
  }
}

static inline INLINE Arena *own_arena(void) {
  pthread_once(&arena_once, make_key);
  Arena *arena = current();
  if (!arena) pthread_setspecific(arena_key, arena = new_arena(FIRST_CHUNK));
  return arena;
}

Mark *enter(void) RUNTIME("enter");
__attribute__((noinline)) Mark *enter(void) {
  Arena *arena = own_arena();
  Mark before = {arena->next, arena->redo.count, arena->deferred.count};
  Mark *mark = allocate(arena, sizeof *mark, 16);
  *mark = before;
  return mark;
}

void leave(Mark *mark) RUNTIME("leave");
__attribute__((noinline)) void leave(Mark *mark) {
  Arena *arena = current();
  settle(arena, mark->redo, mark->deferred);
  release(arena, mark->next);
  arena->culprit = NULL;
  if (arena->scratch && !arena->chunk) drop_scratch(&arena->scratch, MOST_KEPT, 0);
  if (!arena->chunk && arena->held + arena->redo.capacity * sizeof(Entry) > MOST_KEPT) empty(arena);
}

/* Makes a split-mode tape, a new one if `tape` is null, the current arena. */
Arena *open_tape(Arena *tape) RUNTIME("open");
Arena *open_tape(Arena *tape) {
  pthread_once(&arena_once, make_key);
  if (!tape) tape = new_arena(FIRST_SPLIT_CHUNK);
  tape->displaced = current();
  pthread_setspecific(arena_key, tape);
  return tape;
}

void **frame_of(Arena *tape) RUNTIME("frame");
INLINE void **frame_of(Arena *tape) { return &tape->frame; }

void turn(Arena *arena) RUNTIME("reread.turn");

void close_tape(Arena *tape, _Bool keep) RUNTIME("close");
void close_tape(Arena *tape, _Bool keep) {
  pthread_setspecific(arena_key, tape->displaced);
  if (keep) turn(tape);
  settle(tape, 0, keep ? tape->deferred.count : 0);
  if (!keep) destroy(tape);
  /* The next sweep must not find the adjoints of what the workspaces held at first. */
  else for (Ledger *ledger = tape->ledger; ledger; ledger = ledger->older) clear_loans(ledger);
}

/* Zeros to stand for the shadow of a constant, until `unmap_scratch`. */
void *map_scratch(_Bool wanted, char *constant) RUNTIME("map");
void *map_scratch(_Bool wanted, char *constant) {
  if (!wanted) return NULL;
  Scratch *scratch = checked(scratch_for(&own_arena()->scratch, (uintptr_t)constant));
  scratch->users++;
  return scratch->memory + ((uintptr_t)constant - scratch->start);
}

void unmap_scratch(char *memory) RUNTIME("unmap");
void unmap_scratch(char *memory) {
  if (memory) clear_scratch(own_arena()->scratch, memory);
}

/* How far the stack pointer must go down, modulo 2^64, to be on this thread's larger stack. A derivative's frames are
 * several times its function's. Only the pages that are touched come to exist, and a limit on address space is shared. */
size_t stack_gap(char *here) RUNTIME("stack_gap");
size_t stack_gap(char *here) {
  enum { TIMES = 32, USUAL = 8 << 20, LARGEST = 256 << 20, GUARD = 1 << 20, SHARE = 8 };
  pthread_once(&arena_once, make_key);
  Stack *stack = pthread_getspecific(stack_key);
  if (!stack) {
    struct rlimit own, space;
    getrlimit(RLIMIT_STACK, &own), getrlimit(RLIMIT_AS, &space);
    size_t plain = own.rlim_cur < USUAL ? USUAL : own.rlim_cur > LARGEST ? LARGEST : own.rlim_cur;
    size_t bytes = (TIMES * plain < space.rlim_cur / SHARE ? TIMES * plain : space.rlim_cur / SHARE) & -(size_t)GUARD;
    char *memory = bytes > plain ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                                 : MAP_FAILED;
    if (memory == MAP_FAILED) return 0;
    mprotect(memory, GUARD, PROT_NONE);
    stack = (Stack *)(memory + bytes) - 1, stack->bytes = bytes;
    pthread_setspecific(stack_key, stack);
  }
  _Bool is_on_it = (uintptr_t)stack - (uintptr_t)here < stack->bytes;
  return is_on_it ? 0 : (uintptr_t)here - (uintptr_t)stack + 4096;
}

void enzyme_py_release_tapes(void) {
  pthread_once(&arena_once, make_key);
  Arena *arena = current();
  if (arena && !arena->chunk) empty(arena);
  empty_pool();
}

void enzyme_py_limit_tapes(size_t bytes) { arena_limit = bytes; }

/* Whether a stretch of the caller's memory, which was bounded from above, can all be read. */
_Bool readable(uintptr_t start, uintptr_t end) RUNTIME("readable");
_Bool readable(uintptr_t start, uintptr_t end) {
  enum { POPULATE_READ = 22 }; /* Linux 5.14; an older kernel says no, and the loop is taped */
  uintptr_t page = start & ~((uintptr_t)sysconf(_SC_PAGESIZE) - 1);
  return start < end && POPULATE((void *)page, end - page, POPULATE_READ) == 0;
}

/* Of such a stretch, aligned as it is. Null if it is empty or cannot be read. */
char *copy(Arena *arena, uintptr_t start, uintptr_t end) RUNTIME("copy");
char *copy(Arena *arena, uintptr_t start, uintptr_t end) {
  enum { LINE = 64 };
  if (!readable(start, end)) return NULL;
  return memcpy((char *)allocate(arena, end - start + LINE, LINE) + start % LINE, (char *)start, end - start);
}

/* Of `count` elements that lie `step` apart in such a stretch, side by side. Null also if they do not all lie in it. */
char *gather(Arena *arena, uintptr_t start, uintptr_t end, uintptr_t first, intptr_t step, size_t count, size_t width)
    RUNTIME("gather");
INLINE char *gather(Arena *arena, uintptr_t start, uintptr_t end, uintptr_t first, intptr_t step, size_t count,
                    size_t width) {
  __int128 last = first + (__int128)step * (intptr_t)(count - 1);
  _Bool is_inside = start <= first && first + width <= end && start <= last && last + width <= end;
  if (!is_inside || !readable(start, end)) return NULL;
  char *column = allocate(arena, count * width, 64);
  for (size_t k = 0; k < count; k++) memcpy(column + k * width, (char *)first + (intptr_t)k * step, width);
  return column;
}

/* How many of `count` iterations should lie between checkpoints, when one takes `saved` bytes and an iteration's tape
 * `taped`. It takes the fewest levels of checkpoints that fit `budget`, since each level is one more run of the loop. */
size_t span(size_t count, size_t saved, size_t taped, size_t budget) RUNTIME("span");
size_t span(size_t count, size_t saved, size_t taped, size_t budget) {
  current()->is_refilled = 1;
  for (int levels = 1;; levels++) {
    double least = __builtin_inf();
    size_t parts = 2;
    for (size_t tried = 2; tried <= count; tried += 1 + tried / 8) {
      double leaf = (double)count;
      for (int level = 0; level < levels; level++) leaf /= (double)tried;
      double bytes = (double)levels * (double)tried * (double)saved + (leaf + 1) * (double)taped;
      if (bytes > least) break;
      least = bytes, parts = tried;
    }
    if (least <= (double)budget || parts == 2) return (count + parts - 1) / parts;
  }
}

#include "watch.h"
#include "history/writes.h"
#include "trial.h"
#include "moves/seeds.h"
#include "moves/text.h"
#include "history/loops.h"
#include "history/nests.h"
#include "history/teams.h"
#include "image.h"
#include "rereads.h"
