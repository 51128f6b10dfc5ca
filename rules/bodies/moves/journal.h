/* What the function does to the blocks of the caller's shadows, noted while it runs. Addresses are those of shadows. */

/* A word of a shadow that was read or written, with what it and its primal held on entry. */
typedef struct {
  char *place, *primal;
  uint64_t old, old_primal;
  const Field *field, *known; /* if it is the pointer of one: as a write has it, and as a read has */
  const char *message; /* names the line of the last write */
  _Bool is_written, is_integer, is_copy, is_covered;
} ShadowWord;

typedef struct Pair Pair;

typedef struct {
  char *start;
  size_t size;
  intptr_t low, high; /* the offsets that were touched */
  intptr_t farthest;  /* the highest offset of a pointer that was made from this one */
  const Shape *shape;
  const char *message, *unseen; /* for its `free`, and for a call whose accesses are not noted */
  char *reach, *heir;
  Pair *source_of, *target_of;
  size_t names; /* of the function's own block: how many fields lead into it on return */
  _Bool is_own, is_freed, is_pointed_to, was_in_a_field, has_second_name;
  _Bool is_in_a_block; /* whether it is sure to lie in a block that a field points to */
} ShadowBlock;

typedef struct {
  char *base;
  intptr_t low, high, farthest;
} Span;

#define SCRAMBLER 0x9E3779B97F4A7C15u
enum { REVERSE = 1, GROWS = 2, THREADS = 4, ONLY_CHECKS = 8, RECENT = 64, RECENT_WORDS = 256 };

typedef struct {
  Arena *arena;
  History *outer_history;
  int64_t flags;
  Table words, blocks;
  ShadowBlock **sorted;
  size_t sorted_count;
  Pair *pairs, **last;
  _Bool is_closed, is_locked;
  uintptr_t recent[RECENT_WORDS];
  size_t version; /* of the spans; odd while a thread changes one */
  Span spans[RECENT];
} Journal;

MOVES(void *, slot_for, const Table *table, size_t size, const char *key) {
  size_t k = (uintptr_t)key * SCRAMBLER >> 32;
  for (;; k++) {
    char *item = table->items + (k & (table->capacity - 1)) * size;
    if (!pointer_at(item) || pointer_at(item) == key) return item;
  }
}

/* Adding a record moves the others. */
MOVES(void *, look_up, Table *table, size_t size, char *key, _Bool adds) {
  char *item = table->capacity ? slot_for(table, size, key) : NULL;
  if (item && pointer_at(item)) return item;
  if (!adds) return NULL;
  if (2 * ++table->count > table->capacity) {
    Table old = *table;
    table->capacity = most(16, 2 * old.capacity), table->items = checked(calloc(table->capacity, size));
    for (item = old.items; item < old.items + old.capacity * size; item += size)
      if (pointer_at(item)) memcpy(slot_for(table, size, pointer_at(item)), item, size);
    free(old.items);
    item = slot_for(table, size, key);
  }
  *(char **)item = key;
  return item;
}

#define EACH(Type, item, table)                                                                     \
  for (Type *item = (Type *)(table).items; item < (Type *)(table).items + (table).capacity; item++) \
    if (pointer_at((char *)item))

HELPER ShadowWord *find_word(Journal *journal, char *place) {
  return look_up(&journal->words, sizeof(ShadowWord), place, 0);
}
HELPER ShadowBlock *find_block(Journal *journal, char *start) {
  return look_up(&journal->blocks, sizeof(ShadowBlock), start, 0);
}
HELPER ShadowBlock *add_block(Journal *journal, char *start) {
  return look_up(&journal->blocks, sizeof(ShadowBlock), start, 1);
}

MOVES(ShadowWord *, add_word, Journal *journal, char *primal, char *place, size_t size) {
  ShadowWord *word = look_up(&journal->words, sizeof(ShadowWord), place, 1);
  if (!word->primal) word->primal = primal, memcpy(&word->old, place, size), memcpy(&word->old_primal, primal, size);
  return word;
}

MOVES(Header, header_on_entry, Journal *journal, const Field *field, char *place) {
  int64_t distances[] = {0, field->length, field->factor, field->capacity};
  uint64_t old[4];
  for (int k = 0; k < 4; k++) {
    ShadowWord *word = find_word(journal, place + distances[k]);
    old[k] = word ? word->old : bits_at(place + distances[k]);
  }
  return (Header){(char *)old[0], old[1], old[2], old[3]};
}

/* When the journal closes. A replay must find the header as the function left it. */
HELPER void change_header(Journal *journal, const Field *field, char *place, Header header) {
  int64_t distances[] = {0, field->length, field->factor, field->capacity};
  for (int k = 0; k < 4 && journal->arena->history != journal->outer_history; k++)
    touch(journal->arena, place + distances[k], 8);
  put_header(field, place, header);
}

/* A checkpointed loop makes its calls again when the journal is closed. */
HELPER _Bool begin(Journal *journal, const char *shadow) {
  if (!shadow || journal->is_closed) return 0;
  while (journal->flags & THREADS && __atomic_test_and_set(&journal->is_locked, __ATOMIC_ACQUIRE)) continue;
  return 1;
}

HELPER void end(Journal *journal) { __atomic_clear(&journal->is_locked, __ATOMIC_RELEASE); }

/* An access to one word need not be noted again. Threads ask without the lock. */
typedef struct {
  uintptr_t key, *recent;
} Visit;

HELPER Visit visit(Journal *journal, const char *place, const void *site, size_t size) {
  uintptr_t *recent = journal->recent + ((uintptr_t)place / 8 + (uintptr_t)site / 8) % RECENT_WORDS;
  return (Visit){size > 8 ? 0 : (uintptr_t)place ^ (uintptr_t)site << 20, recent};
}

HELPER _Bool is_repeated(Visit it) { return it.key && PUBLISHED(*it.recent) == it.key; }

#define EACH_FIELD(field, at, shape, size)                                                                  \
  for (size_t at = 0; at < (size) && (shape)->count; at = (shape)->repeats ? at + (shape)->period : (size)) \
    for (const Field *field = (shape)->fields; field < (shape)->fields + (shape)->count; field++)           \
      if (field->offset < (int64_t)((size) - at) || !(shape)->repeats)

/* The function goes by the primal's size and capacity. So a vector's shadow gets the same, with zeros to spare. */
MOVES(void, fit, Journal *journal, const Field *field, char *primal, char *place, const char *message,
      const char *no_room) {
  Header own = header_at(field, place), theirs = header_at(field, primal);
  size_t size = bytes_in(field, &theirs, 0), room = journal->flags & GROWS ? bytes_in(field, &theirs, 1) : size;
  size_t used = bytes_in(field, &own, 0), held = bytes_in(field, &own, 1);
  if (own.block == theirs.block || size > bytes_in(field, &theirs, 1) || used > held) return;
  if (held < room) {
    if (!field->allocate || journal->flags & ONLY_CHECKS) fail(no_room);
    char *larger = field->allocate(room, field->align);
    if (own.block) memcpy(larger, own.block, used), field->release((uintptr_t)own.block, held, field->align);
    own.block = larger, own.capacity = (uintptr_t)larger + room;
  }
  if (journal->flags & ONLY_CHECKS) return;
  if (used < room) memset(own.block + used, 0, room - used);
  /* A longer shadow holds seeds for what the function will add. */
  own.length = (uintptr_t)own.block + most(used, size);
  put_header(field, place, own);
  if (used <= size && theirs.block) return;
  int64_t distances[] = {field->length, field->capacity, 0};
  for (int k = 0; k < 3; k++) add_word(journal, primal + distances[k], place + distances[k], 8);
  ShadowWord *word = find_word(journal, place);
  word->field = field, word->message = message;
  own.length = (uintptr_t)own.block + size;
  if (!theirs.block && field->release) {
    ShadowBlock *block = add_block(journal, own.block);
    block->is_freed = 1, block->size = held;
    defer(journal->arena, field->release, own.block, held, field->align);
    own = theirs;
  }
  put_header(field, place, own);
}

MOVES(void, note_read, Journal *journal, char *primal, char *shadow, size_t size, const Shape *shape,
      const char *message, const char *no_room) {
  if (!begin(journal, shadow)) return;
  EACH_FIELD(field, at, shape, size) {
    char *place = shadow + at + field->offset, *theirs = primal + at + field->offset;
    ShadowWord *word = find_word(journal, place);
    if (field->kind == ENDS && !(word && (word->known || word->field)))
      fit(journal, field, theirs, place, message, no_room);
    word = add_word(journal, theirs, place, 8);
    if (field->kind != BARE) word->known = field;
  }
  Visit now = visit(journal, shadow, shape, size);
  PUBLISH(*now.recent, now.key);
  end(journal);
}

/* Before `size` bytes with the fields of `shape` are read. This may be in an inner loop. */
void reading(Journal *, char *, char *, size_t, const Shape *, const char *, const char *) RUNTIME("moves.reading");
INLINE void reading(Journal *journal, char *primal, char *shadow, size_t size, const Shape *shape, const char *message,
                    const char *no_room) {
  if (__builtin_expect(!journal->is_closed && !is_repeated(visit(journal, shadow, shape, size)), 0))
    note_read(journal, primal, shadow, size, shape, message, no_room);
}

/* Before they are written. Here 'i' is an integer that is copied from elsewhere, 'n' another, and 'f' of no interest.
 */
MOVES(void, writing, Journal *journal, char *primal, char *shadow, size_t size, const Shape *shape,
      const char *message) {
  Visit now = visit(journal, shadow, &shape->repeats, size);
  if (is_repeated(now) || !begin(journal, shadow)) return;
  for (size_t at = 0; at + 4 <= size && (shape->repeats || at < shape->period); at += 8) {
    char kind = shape->bytes[at % shape->period];
    if (kind == 'f') continue;
    ShadowWord *word = add_word(journal, primal + at, shadow + at, least(8, size - at));
    word->is_written = 1, word->message = message, word->is_integer = kind != 'p', word->is_copy |= kind == 'i';
  }
  EACH_FIELD(field, at, shape, size) {
    ShadowWord *word = add_word(journal, primal + at + field->offset, shadow + at + field->offset, 8);
    if (!word->field || field->kind != BARE || word->field->kind == BARE)
      word->field = field, word->message = message;
  }
  PUBLISH(*now.recent, now.key);
  end(journal);
}

MOVES(void, allocated, Journal *journal, char *shadow, size_t size) {
  if (!begin(journal, shadow)) return;
  ShadowBlock *block = add_block(journal, shadow);
  block->is_own = 1, block->is_freed = 0, block->size = most(block->size, size);
  end(journal);
}

/* A size of -1 is the allocator's to tell. */
MOVES(void, freeing, Journal *journal, char *shadow, size_t size, const Shape *shape, const char *message) {
  if (!begin(journal, shadow)) return;
  ShadowBlock *block = add_block(journal, shadow);
  if (!block->is_own && !block->is_freed) block->size = size == SIZE_MAX ? malloc_usable_size(shadow) : size;
  block->is_freed = 1, block->shape = shape, block->message = message;
  end(journal);
}

MOVES(void, handing_over, Journal *journal, char *base, const char *message) {
  if (!begin(journal, base)) return;
  add_block(journal, base)->unseen = message;
  end(journal);
}

HELPER Span *span_for(Journal *journal, const char *base) {
  return journal->spans + ((uintptr_t)base * SCRAMBLER >> 32) % RECENT;
}

MOVES(void, widen, Journal *journal, char *base, intptr_t low, intptr_t high, intptr_t farthest, int64_t is_sure) {
  /* With threads a span's base is marked, so that only this careful look finds it. */
  Span *span = span_for(journal, base);
  char *key = journal->flags & THREADS ? (char *)~(uintptr_t)base : base;
  size_t version = PUBLISHED(journal->version);
  _Bool is_inside = PUBLISHED(span->base) == key && PUBLISHED(span->low) <= low && high <= PUBLISHED(span->high) &&
                    farthest <= PUBLISHED(span->farthest);
  if ((is_inside && version % 2 == 0 && PUBLISHED(journal->version) == version) || !begin(journal, base)) return;
  ShadowBlock *block = add_block(journal, base);
  if (low < block->low) block->low = low;
  if (high > block->high) block->high = high;
  if (farthest > block->farthest) block->farthest = farthest;
  block->is_in_a_block |= is_sure;
  PUBLISH(journal->version, journal->version + 1);
  PUBLISH(span->base, key), PUBLISH(span->low, block->low), PUBLISH(span->high, block->high);
  PUBLISH(span->farthest, block->farthest), PUBLISH(journal->version, journal->version + 1);
  end(journal);
}

/* `size` bytes are accessed at two offsets from `base`, and perhaps between them. This may be in an inner loop. */
void touching(Journal *, char *, intptr_t, intptr_t, size_t, int64_t) RUNTIME("moves.touching");
INLINE void touching(Journal *journal, char *base, intptr_t first, intptr_t last, size_t size, int64_t is_sure) {
  intptr_t low = first < last ? first : last, high = (first < last ? last : first) + size;
  Span *known = span_for(journal, base);
  if (__builtin_expect(size && (known->base != base || low < known->low || high > known->high), 0))
    widen(journal, base, low, high, 0, is_sure);
}

/* A pointer `offset` bytes from `base` goes where it may be taken for a base itself. */
void leading(Journal *journal, char *base, intptr_t offset) RUNTIME("moves.leading");
INLINE void leading(Journal *journal, char *base, intptr_t offset) {
  Span *known = span_for(journal, base);
  if (__builtin_expect(known->base != base || offset > known->farthest, 0)) widen(journal, base, 0, 0, offset, 0);
}
