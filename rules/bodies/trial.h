/* Tries both arms of a tie, to see whether they give the same values.
 *
 * If they do, the derivative runs the general one, and at their join mends what that left, so that the program goes on
 * as after the arm that it would have taken.
 */
#include <errno.h>

#include "sandbox.h"

static inline INLINE _Bool is_close(double general, double plain, double error, double epsilon) {
  return __builtin_isfinite(plain) && __builtin_fabs(general - plain) <= error + epsilon * __builtin_fabs(plain);
}

_Bool agree(Trial *trial, const uint64_t *values, int half, int kind, double error, int depth) RUNTIME("trial_agree");
_Bool agree(Trial *trial, const uint64_t *values, int half, int kind, double error, int depth) {
  const double *doubles = (const double *)values;
  const float *floats = (const float *)values + half;
  if (kind == ANYTHING || !__builtin_isfinite(error)) return kind == ANYTHING;
  if (!memcmp(floats, floats + 2, 4) && (kind == CLOSE_FLOATS || values[GENERAL] == values[PLAIN])) return 1;
  Block *general = block_of(trial, (char *)values[GENERAL]), *plain = block_of(trial, (char *)values[PLAIN]);
  if (general && plain) {
    _Bool is_alike = general->size == plain->size && values[0] - values[1] == (size_t)(general->memory - plain->memory);
    _Bool is_compared = (char *)values[PLAIN] == plain->memory && !(general->is_scratch && plain->is_scratch);
    for (size_t at = 0; is_alike && is_compared && at + 4 <= plain->size; at += 4) {
      uint64_t inner[2] = {0};
      size_t start = at & -8, size = part_of(plain->memory + start, plain->size - start);
      memcpy(inner + GENERAL, general->memory + start, size), memcpy(inner + PLAIN, plain->memory + start, size);
      is_alike = depth < DEEPEST && agree(trial, inner, at / 4 % 2, CLOSE_AS_EITHER, 0, depth + 1);
    }
    return is_alike;
  }
  if (kind != CLOSE_DOUBLES && !memcmp(floats, floats + 2, 4)) return 1;
  return (kind != SAME && kind != CLOSE_FLOATS && is_close(doubles[GENERAL], doubles[PLAIN], error, 0x1p-40)) ||
         (kind != SAME && kind != CLOSE_DOUBLES && is_close(floats[0], floats[2], error, 0x1p-21));
}

_Bool run_arm(Trial *trial, Arms *arms, int arm, char *inputs) RUNTIME("trial_run");
__attribute__((noinline)) _Bool run_arm(Trial *trial, Arms *arms, int arm, char *inputs) {
  if (!trial->thread->buckets) spread_words(trial->thread, FIRST_BUCKETS);
  for (Word *word = trial->words; word < trial->words + trial->count; word++)
    word->value[PLAIN] = *(uint64_t *)word->address, word->written = 0, list_word(trial, word - trial->words);
  trial->arm = arm, trial->packs = 0, trial->freed[arm] = 0, trial->stack = __builtin_frame_address(0);
  volatile _Bool has_run = 0;
  if (!_setjmp(trial->escape)) arms(trial, trial->site, arm == GENERAL ? trial->site : -1, inputs, trial->results), has_run = 1;
  for (Word *word = trial->words; word < trial->words + trial->count; word++) *bucket_of(trial->thread, word->address) = 0;
  return has_run;
}

/* `open` lists the trials whose join has not been reached. A tie that is met again before that is decided alike. */
int verdict(Trial *open, int site) RUNTIME("trial_verdict");
int verdict(Trial *open, int site) {
  while (open && open->site != site) open = open->older;
  return open ? open->verdict : -1;
}

/* Marks the sites whose general arm is running. A trial inside one must take that arm at its later tests too. */
void list_shortcuts(Trial *open, _Bool *marks) RUNTIME("trial_list_shortcuts");
void list_shortcuts(Trial *open, _Bool *marks) {
  for (; open; open = open->older) marks[open->site] = open->verdict == IS_SHORTCUT;
}

/* Gives the verdict. Returns whether both arms ran to their join. */
_Bool compare_arms(Trial *trial, Arms *arms, char *inputs) RUNTIME("trial_compare");
_Bool compare_arms(Trial *trial, Arms *arms, char *inputs) {
  trial->fresh.step = PAGE, trial->thread->muted++;
  _Bool has_run = run_arm(trial, arms, GENERAL, inputs);
  size_t skipped = trial->thread->skipped;
  has_run = has_run && run_arm(trial, arms, PLAIN, inputs);
  trial->thread->muted--, trial->prints = trial->thread->skipped != skipped;
  _Bool is_same = has_run && trial->freed[GENERAL] == trial->freed[PLAIN], lacks_room = 0;
  for (Word *word = trial->words; word < trial->words + trial->count && is_same; word++)
    for (int half = 0; half < 2; half++) {
      int policy = trial->policies[word->store[half]];
      lacks_room |= word->lacks_room;
      _Bool is_state = !(policy & LAST_USE) && word->read_first & bits_for(4 * half, 4);
      if (!word->is_ignored && (!(policy & SCRATCH) || is_state))
        is_same &= agree(trial, word->value, half, policy & KIND, word->error[half], 0);
    }
  if (is_same) trial->verdict = trial->is_doubtful ? UNDECIDED : lacks_room ? ROOM_UNKNOWN : IS_SHORTCUT;
  return has_run;
}

static inline INLINE void drop_fresh(Trial *trial) { release(&trial->fresh, NULL), drop_spares(&trial->fresh); }
static inline INLINE void drop_trial(Trial *trial) { free(trial->words), free(trial); }

static inline INLINE Trial *new_trial(int site, size_t results, const uint8_t *policies, _Bool repeats) {
  Trial *trial = checked(calloc(1, sizeof *trial + results));
  trial->thread = own_trials(), trial->site = site, trial->policies = policies, trial->repeats = repeats;
  return trial;
}

/* `repeats` says that the tie may be met again after its join, where it would find the scratch that it left. */
Trial *try_tie(Trial *open, int site, Arms *arms, char *inputs, size_t results, const uint8_t *policies, _Bool repeats)
    RUNTIME("trial_try");
Trial *try_tie(Trial *open, int site, Arms *arms, char *inputs, size_t results, const uint8_t *policies, _Bool repeats) {
  int error = errno;
  Environment environment;
  hold_exceptions(&environment);
  Trial *trial = new_trial(site, results, policies, repeats);
  trial->older = open;
  compare_arms(trial, arms, inputs);
  if (trial->verdict != STANDS && trial->could_move) {
    Trial *nearby = new_trial(site, results, policies, repeats);
    nearby->is_moved = 1;
    if (compare_arms(nearby, arms, inputs) && nearby->verdict == STANDS) trial->verdict = STANDS;
    drop_fresh(nearby), drop_trial(nearby);
  }
  if (trial->verdict == IS_SHORTCUT) {
    if (trial->prints && !trial->thread->muted) trial->is_live = 1, run_arm(trial, arms, PLAIN, inputs);
    trial->thread->muted++;
    /* The derivative's own blocks stay where both arms made one. */
    for (Word *word = trial->words; word < trial->words + trial->count; word++)
      if (word->is_ignored || is_fresh(trial, (char *)word->value[GENERAL])) word->value[PLAIN] = word->value[GENERAL];
  }
  drop_fresh(trial);
  restore_exceptions(&environment);
  errno = error;
  return trial;
}

/* The registers that the plain arm gives at the join; null if it has run itself. */
char *plain_results(Trial *open) RUNTIME("trial_results");
char *plain_results(Trial *open) {
  char *results = NULL;
  for (; open; open = open->older)
    if (open->verdict == IS_SHORTCUT) results = open->results;
  return results;
}

typedef struct Mended {
  struct Mended *older;
  char *address, byte;
} Mended;

/* Writes the plain arm's bytes where a store left others. With an arena, it only lists what is there. */
Mended *mend_bytes(Arena *arena, Trial *trial, int store) RUNTIME("mend_bytes");
COLD Mended *mend_bytes(Arena *arena, Trial *trial, int store) {
  Mended *last = NULL, *before;
  for (; trial; trial = trial->older)
    for (Word *word = trial->words; word < trial->words + trial->count && trial->verdict == IS_SHORTCUT; word++)
      for (int k = 0; k < 8 && word->value[GENERAL] != word->value[PLAIN]; k++) {
        char general = word->value[GENERAL] >> 8 * k, plain = word->value[PLAIN] >> 8 * k, *address = word->address + k;
        if (word->store[k / 4] != store || !(word->is_whole >> k / 4 & 1 || general != plain)) continue;
        if (arena) before = last, *(last = allocate(arena, sizeof *last, 16)) = (Mended){before, address, *address};
        else *address = plain;
      }
  return last;
}

void mend(Trial **open, int store) RUNTIME("mend");
INLINE void mend(Trial **open, int store) {
  if (*open) mend_bytes(NULL, *open, store);
}

Mended *before_mending(Arena *arena, Trial **open, int store) RUNTIME("before_mending");
INLINE Mended *before_mending(Arena *arena, Trial **open, int store) {
  return *open ? mend_bytes(arena, *open, store) : NULL;
}

void unmend(Arena *arena, Mended *last, int is_seen_afterwards) RUNTIME("unmend");
INLINE void unmend(Arena *arena, Mended *last, int is_seen_afterwards) {
  for (; __builtin_expect(last != NULL, 0); last = last->older) {
    if (is_seen_afterwards) redo(arena, last->address, 1);
    *last->address = last->byte;
  }
}

void drop_trials(Trial *trial) RUNTIME("drop_trials");
COLD void drop_trials(Trial *trial) {
  for (Trial *older; trial; trial = older) {
    trial->thread->muted -= trial->verdict == IS_SHORTCUT, older = trial->older;
    drop_trial(trial);
  }
}

void close_trials(Trial **open) RUNTIME("close_trials");
INLINE void close_trials(Trial **open) {
  if (*open) drop_trials(*open), *open = NULL;
}
