/* What the code of a trial calls in place of loads, stores and allocations. `enzyme_py/ties` writes that code.
 *
 * It changes nothing: its stores go to a table, its allocations to an arena of its own, and where it would crash or
 * never end it gives up.
 */
#include <malloc.h>
#include <setjmp.h>

/* What the bytes of a store must be in the two arms. Where two stores meet, the later kind here holds. */
enum { ANYTHING, SAME, CLOSE_AS_EITHER, CLOSE_FLOATS, CLOSE_DOUBLES, KIND = 7 };
enum { SCRATCH = 8, NEEDS_ROOM = 16, MOVABLE = 32, LAST_USE = 64 };
enum { GENERAL, PLAIN };
enum { STANDS, IS_SHORTCUT, UNDECIDED, ROOM_UNKNOWN };
enum { FIRST_BUCKETS = 1024, MOST_STACK = 512 << 10, MOST_IDLE_WORK = 1 << 14, MOST_TURNS = 1 << 26, DEEPEST = 16 };
enum { MOST_SEARCHED = 64 };

/* An aligned word. `error` bounds the rounding in each half of the general arm's value, and is NaN at a singularity. */
typedef struct {
  char *address;
  uint64_t value[2];
  double error[2];
  uint32_t next; /* in its bucket */
  uint16_t store[2];
  _Bool is_ignored;
  /* A bit for each byte that this arm has written, and for each that either arm has read before it wrote it. */
  uint8_t written, read_first;
  /* A bit for each byte that only the general arm has written, in a list that may not reach so far. */
  uint8_t lacks_room;
  /* A bit for each half that is part of a float. The derivative may round that in a third way, so all of it is mended. */
  uint8_t is_whole;
} Word;

typedef struct Block {
  struct Block *older;
  size_t size;
  char *memory;
  _Bool is_scratch;
  int site, freed_by; /* one more than the arm */
} Block;

/* The block that a store lengthens a list in. */
typedef struct Room {
  struct Room *older;
  int store;
  char *start, *end;
} Room;

typedef struct Trial {
  struct Trial *older;
  int site, verdict, arm, initialising;
  _Bool repeats, is_doubtful, prints, is_live, is_moved, could_move, packs;
  const uint8_t *policies;
  Trials *thread;
  Word *words;
  size_t count, room;
  Arena fresh;
  Block *blocks;
  Room *rooms;
  uint64_t trace, work, freed[2];
  double result_error;
  jmp_buf escape;
  char *stack, results[];
} Trial;

typedef void Arms(Trial *, int site, int general, char *inputs, char *results);

static inline INLINE Trials *own_trials(void) {
  Arena *arena = own_arena();
  return arena->trials ?: (arena->trials = checked(calloc(1, sizeof(Trials))));
}

void *do_nothing(void *first) RUNTIME("do_nothing");
void *do_nothing(void *first) { return first; }

/* What to call in place of a function that prints. A general arm that runs for its derivative prints nothing. */
void *unless_muted(void *function) RUNTIME("unless_muted");
__attribute__((noinline)) void *unless_muted(void *function) {
  Trials *thread = own_trials();
  return thread->muted ? thread->skipped++, (void *)do_nothing : function;
}

void require(Trial *trial, _Bool condition) RUNTIME("trial_require");
void require(Trial *trial, _Bool condition) {
  if (!condition || (size_t)(trial->stack - (char *)__builtin_frame_address(0)) > MOST_STACK) _longjmp(trial->escape, 1);
}

/* A call cannot be tried. Unless it computes floats, the arms can still be seen to differ. */
void doubt(Trial *trial, _Bool computes) RUNTIME("trial_doubt");
void doubt(Trial *trial, _Bool computes) {
  trial->is_doubtful = 1;
  if (computes) trial->verdict = UNDECIDED, _longjmp(trial->escape, 1);
}

static inline INLINE uint64_t scrambled(uint64_t bits) { return (bits ^ bits >> 31) * 0x9E3779B97F4A7C15; }

static inline INLINE _Bool is_fresh(Trial *trial, const char *address) {
  for (Chunk *chunk = trial->fresh.chunk; chunk; chunk = chunk->older)
    if ((char *)chunk < address && address <= chunk->end) return 1;
  return 0;
}

/* Whether the trial made this memory, and so may write it in place. Other memory must exist. */
_Bool is_own(Trial *trial, char *address, _Bool writes) RUNTIME("trial_is_own");
_Bool is_own(Trial *trial, char *address, _Bool writes) {
  enum { POPULATE_READ = 22 };
  if ((address < trial->stack && address > (char *)__builtin_frame_address(0)) || is_fresh(trial, address)) return 1;
  uintptr_t page = (uintptr_t)address / PAGE, *known = &trial->thread->pages[writes][page % KNOWN_PAGES];
  if (*known != page + 1) {
    /* Linux before 5.14 refuses to say, even of the stack. */
    void *stack = PAGE_START(trial->stack);
    require(trial, page && (!POPULATE(PAGE_START(page * PAGE), 1, POPULATE_READ + writes) || madvise(stack, 1, POPULATE_READ)));
    *known = page + 1;
  }
  return 0;
}

/* Neighbours in a page have neighbouring buckets. */
static inline INLINE uint32_t *bucket_of(Trials *thread, char *address) {
  return thread->buckets + (((uintptr_t)address / 8 + (scrambled((uintptr_t)address / PAGE) >> 32)) & thread->mask);
}

static inline INLINE Word *find_trial_word(Trial *trial, char *address) {
  uint32_t number = *bucket_of(trial->thread, address);
  while (number && trial->words[number - 1].address != address) number = trial->words[number - 1].next;
  return number ? trial->words + number - 1 : NULL;
}

static inline INLINE void list_word(Trial *trial, size_t k) {
  uint32_t *bucket = bucket_of(trial->thread, trial->words[k].address);
  trial->words[k].next = *bucket, *bucket = k + 1;
}

void spread_words(Trials *thread, size_t buckets) RUNTIME("trial_spread");
COLD void spread_words(Trials *thread, size_t buckets) {
  free(thread->buckets), thread->buckets = checked(calloc(buckets, sizeof *thread->buckets)), thread->mask = buckets - 1;
}

Word *word_at(Trial *trial, char *address, _Bool adds) RUNTIME("trial_word");
Word *word_at(Trial *trial, char *address, _Bool adds) {
  Word *word = find_trial_word(trial, address);
  if (word || !adds) return word;
  if (trial->count == trial->room)
    trial->words = checked(realloc(trial->words, (trial->room = trial->room ? 2 * trial->room : 8) * sizeof(Word)));
  if (2 * trial->count > trial->thread->mask) {
    spread_words(trial->thread, 4 * (trial->thread->mask + 1));
    for (size_t k = 0; k < trial->count; k++) list_word(trial, k);
  }
  trial->words[trial->count] = (Word){address, {*(uint64_t *)address, *(uint64_t *)address}};
  list_word(trial, trial->count);
  return trial->words + trial->count++;
}

static inline INLINE size_t part_of(char *address, size_t size) {
  size_t rest = 8 - (uintptr_t)address % 8;
  return size < rest ? size : rest;
}

static inline INLINE uint8_t bits_for(size_t inside, size_t part) { return ((1 << part) - 1) << inside; }

static inline INLINE void copy_part(char *to, const char *from, size_t size) {
  if (size == 8) memcpy(to, from, 8);
  else if (size == 4) memcpy(to, from, 4);
  else memcpy(to, from, size);
}

/* Whether these bytes are a word, or half of one, in a page that is known to exist. Most accesses are. */
static inline INLINE _Bool is_simple(Trial *trial, char *address, size_t size, _Bool writes) {
  uintptr_t page = (uintptr_t)address / PAGE;
  return (size == 8 || size == 4) && !((uintptr_t)address & (size - 1)) &&
         trial->thread->pages[writes][page % KNOWN_PAGES] == page + 1;
}

static inline INLINE double read_word(Trial *trial, Word *word, size_t inside, size_t part, char *to) {
  copy_part(to, (char *)&word->value[trial->arm] + inside, part);
  word->read_first |= bits_for(inside, part) & ~word->written;
  return 0 * word->error[inside / 4];
}

static inline INLINE void write_word(Trial *trial, Word *word, size_t inside, size_t part, char *from, int store, double error) {
  uint8_t bytes = bits_for(inside, part), kind = trial->policies[store] & KIND;
  copy_part((char *)&word->value[trial->arm] + inside, from, part);
  word->written |= bytes, word->lacks_room &= ~bytes, word->is_ignored |= trial->initialising > 0;
  for (size_t half = inside / 4; half <= (inside + part - 1) / 4; half++) {
    if (kind >= (trial->policies[word->store[half]] & KIND)) word->store[half] = store;
    if (trial->arm == GENERAL) word->error[half] = error;
    word->is_whole |= (kind >= CLOSE_AS_EITHER) << half;
  }
}

/* Returns NaN if what was stored there is singular, else zero. Scratch that is read before it is written is state. */
double read_parts(Trial *trial, char *from, size_t size, char *to, _Bool may_be_scratch) RUNTIME("trial_read_parts");
__attribute__((noinline)) double read_parts(Trial *trial, char *from, size_t size, char *to, _Bool may_be_scratch) {
  double error = 0;
  for (size_t part; size; from += part, to += part, size -= part) {
    size_t inside = (uintptr_t)from % 8;
    Word *word = is_own(trial, from, 0) ? NULL : word_at(trial, from - inside, may_be_scratch && trial->repeats);
    part = part_of(from, size);
    if (word) error += read_word(trial, word, inside, part, to);
    else copy_part(to, from, part);
  }
  return error;
}

double trial_read(Trial *trial, char *from, size_t size, char *to, _Bool may_be_scratch) RUNTIME("trial_read");
double trial_read(Trial *trial, char *from, size_t size, char *to, _Bool may_be_scratch) {
  trial->trace += scrambled((uintptr_t)from), trial->work++;
  if (!is_simple(trial, from, size, 0)) return read_parts(trial, from, size, to, may_be_scratch);
  size_t inside = (uintptr_t)from % 8;
  Word *word = find_trial_word(trial, from - inside);
  if (word) return read_word(trial, word, inside, size, to);
  if (may_be_scratch && trial->repeats) return read_parts(trial, from, size, to, 1);
  copy_part(to, from, size);
  return 0;
}

void give_room(Trial *trial, int store, char *start, size_t size) RUNTIME("trial_give_room");
void give_room(Trial *trial, int store, char *start, size_t size) {
  Room *room = allocate(&trial->fresh, sizeof *room, 16);
  *room = (Room){trial->rooms, store, start, start + size};
  trial->rooms = room;
}

/* Says whether the writes from now on move an entry towards the start of its own array, where there is room. */
void trial_packs(Trial *trial, _Bool packs) RUNTIME("trial_packs");
INLINE void trial_packs(Trial *trial, _Bool packs) { trial->packs = packs; }

/* A list of the entries that are not zero may have room for just those. To overrun it is to crash.
 * Returns whether the room is known. */
static inline INLINE _Bool require_room(Trial *trial, char *to, size_t size, int store) {
  _Bool is_known = 0;
  for (Room *room = trial->rooms; room; room = room->older) {
    if (room->store == store && room->start <= to && to + size <= room->end) return 1;
    is_known |= room->store == store;
  }
  require(trial, !is_known);
  return 0;
}

void write_parts(Trial *trial, char *to, size_t size, char *from, int store, double error) RUNTIME("trial_write_parts");
__attribute__((noinline)) void write_parts(Trial *trial, char *to, size_t size, char *from, int store, double error) {
  for (size_t part; size; from += part, to += part, size -= part) {
    size_t inside = (uintptr_t)to % 8;
    part = part_of(to, size);
    if (is_own(trial, to, 1)) {
      copy_part(to, from, part);
      continue;
    }
    _Bool needs_room = trial->policies[store] & NEEDS_ROOM && trial->arm == GENERAL && !trial->packs;
    _Bool has_room = !needs_room || require_room(trial, to, part, store);
    Word *word = word_at(trial, to - inside, 1);
    write_word(trial, word, inside, part, from, store, error);
    if (!has_room) word->lacks_room |= bits_for(inside, part);
  }
}

/* A skipped multiplication by zero mostly stores what is there already. */
void trial_write(Trial *trial, char *to, size_t size, char *from, int store, double error) RUNTIME("trial_write");
void trial_write(Trial *trial, char *to, size_t size, char *from, int store, double error) {
  if (!is_simple(trial, to, size, 1) || trial->policies[store] & NEEDS_ROOM)
    return write_parts(trial, to, size, from, store, error);
  size_t inside = (uintptr_t)to % 8;
  Word *word = find_trial_word(trial, to - inside);
  if (word) return write_word(trial, word, inside, size, from, store, error);
  _Bool is_idle = trial->policies[store] <= KIND && __builtin_isfinite(error) &&
                  !memcmp(to, from, 4) && !memcmp(to + size - 4, from + size - 4, 4);
  if (!is_idle) write_parts(trial, to, size, from, store, error);
}

/* Unless `byte` is negative, it fills with that. */
void trial_copy(Trial *trial, char *to, char *from, size_t size, int byte, int store) RUNTIME("trial_copy");
void trial_copy(Trial *trial, char *to, char *from, size_t size, int byte, int store) {
  _Bool is_backwards = from && from < to && to < from + size;
  for (size_t done = 0, part; done < size; done += part) {
    char bytes[8];
    size_t at = is_backwards ? size - done - (part = size - done < 8 ? size - done : 8) : done;
    if (!is_backwards) part = part_of(to + at, size - done);
    memset(bytes, byte, sizeof bytes);
    trial_write(trial, to + at, part, bytes, store, byte < 0 ? trial_read(trial, from + at, part, bytes, 1) : 0);
  }
}

/* What is not zeroed reads as NaN. A block that the arm has freed is used again, or a long trial would fill memory. */
char *trial_allocate(Trial *trial, size_t size, _Bool is_zeroed, int site) RUNTIME("trial_allocate");
char *trial_allocate(Trial *trial, size_t size, _Bool is_zeroed, int site) {
  require(trial, size < (size_t)1 << 31);
  Block *block = trial->blocks;
  for (int looked = 0; block && !(block->freed_by == 1 + trial->arm && block->site == site && block->size == size);)
    block = ++looked < MOST_SEARCHED ? block->older : NULL;
  if (!block) {
    block = allocate(&trial->fresh, sizeof *block, 16);
    *block = (Block){trial->blocks, size, allocate(&trial->fresh, size + 1, 64), trial->policies[site] & SCRATCH, site};
    trial->blocks = block;
  }
  block->freed_by = 0;
  return memset(block->memory, is_zeroed ? 0 : -1, size);
}

static inline INLINE Block *block_of(Trial *trial, char *address) {
  Block *block = is_fresh(trial, address) ? trial->blocks : NULL;
  while (block && (size_t)(address - block->memory) > block->size) block = block->older;
  return block;
}

void trial_free(Trial *trial, char *memory) RUNTIME("trial_free");
void trial_free(Trial *trial, char *memory) {
  if (!is_fresh(trial, memory)) trial->freed[trial->arm] += scrambled((uintptr_t)memory);
  Block *block = trial->blocks;
  for (int looked = 0; block && looked < MOST_SEARCHED; looked++, block = block->older)
    if (block->memory == memory) block->freed_by = 1 + trial->arm;
}

char *trial_reallocate(Trial *trial, char *old, size_t size, int site) RUNTIME("trial_reallocate");
char *trial_reallocate(Trial *trial, char *old, size_t size, int site) {
  Block *block = block_of(trial, old);
  size_t held = block ? block->size : malloc_usable_size(old);
  char *memory = trial_allocate(trial, size, 0, site);
  trial_read(trial, old, held < size ? held : size, memory, 0);
  trial_free(trial, old);
  return memory;
}

/* For `__cxa_guard_acquire` and its release. A static that is initialised on the way is no result of either arm. */
int trial_guard(Trial *trial, char *guard, _Bool acquires) RUNTIME("trial_guard");
int trial_guard(Trial *trial, char *guard, _Bool acquires) {
  if (!acquires) trial_write(trial, guard, 1, &(char){1}, 0, 0);
  trial->initialising += acquires ? 1 : -1;
  return 1;
}

/* Before and after a call that reads memory: swaps the table's bytes with the real ones. */
void trial_expose(Trial *trial, _Bool only_if_live) RUNTIME("trial_expose");
void trial_expose(Trial *trial, _Bool only_if_live) {
  for (Word *word = trial->words; word < trial->words + trial->count && (trial->is_live || !only_if_live); word++)
    for (char *real = word->address, *ours = (char *)&word->value[trial->arm], old; real < word->address + 8; real++, ours++)
      if ((old = *real) != *ours) *real = *ours, *ours = old;
}

/* Before a library writes these bytes: lays the table's over the real ones, and returns a copy of what is there then. */
char *trial_lend(Trial *trial, char *start, size_t size) RUNTIME("trial_lend");
char *trial_lend(Trial *trial, char *start, size_t size) {
  for (size_t at = 0; at < size; at += PAGE - (uintptr_t)(start + at) % PAGE) is_own(trial, start + at, 1);
  char *copy = checked(malloc(size + 1));
  trial_expose(trial, 0);
  return memcpy(copy, start, size);
}

/* Afterwards: moves what it wrote into the table. */
void trial_take_back(Trial *trial, char *start, size_t size, char *copy, int store) RUNTIME("trial_take_back");
void trial_take_back(Trial *trial, char *start, size_t size, char *copy, int store) {
  for (size_t at = 0; at < size; at++) {
    char written = start[at];
    start[at] = copy[at], copy[at] = written;
  }
  trial_expose(trial, 0);
  for (size_t at = 0, part; at < size; at += part)
    trial_write(trial, start + at, part = part_of(start + at, size - at), copy + at, store, 0);
  free(copy);
}

void trial_note(Trial *trial, double number) RUNTIME("trial_note");
void trial_note(Trial *trial, double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  trial->trace += scrambled(bits + 1);
}

/* What to take from an input. Arms agree by chance where inputs are round, so a second trial moves those. */
double trial_shift(Trial *trial, double input, int load) RUNTIME("trial_shift");
double trial_shift(Trial *trial, double input, int load) {
  _Bool moves = (input == 0 || input == 1) && trial->policies[load] & MOVABLE;
  trial->could_move |= moves;
  return moves && trial->is_moved ? (input ? 0.0107 : -0.0107) : 0;
}

double *trial_result_error(Trial *trial) RUNTIME("trial_result_error");
INLINE double *trial_result_error(Trial *trial) { return &trial->result_error; }

typedef struct {
  uint64_t turns, trace, kept, repeats, work;
} Turns;

/* Ends an iteration of a loop that floats decide. One that keeps reading and comparing the same will never end. */
void trial_turn(Trial *trial, Turns *watch) RUNTIME("trial_turn");
void trial_turn(Trial *trial, Turns *watch) {
  uint64_t signature = trial->trace - watch->trace;
  watch->trace = trial->trace, trial->work++;
  if (signature == watch->kept && !watch->repeats++) watch->work = trial->work;
  watch->turns++;
  if (!(watch->turns & (watch->turns - 1)) && signature != watch->kept) watch->kept = signature, watch->repeats = 0;
  _Bool is_idle = watch->repeats > 2 && trial->work - watch->work > MOST_IDLE_WORK;
  require(trial, trial->arm == PLAIN || (!is_idle && watch->turns < MOST_TURNS));
}
