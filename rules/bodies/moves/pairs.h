/* Finds, for each name in a shadow, the block that it had on entry and the one that it has on return.
 *
 * A container owns its block. A bare pointer may be a cursor or a link, and counts only if its new block is fresh, or
 * was another field's. Names go down through blocks that moved: element k of the old one pairs with element k of the
 * new.
 */

struct Pair {
  Pair *next, *parent, *group;
  Field field;
  const char *message;
  char *old_place, *place;
  Header old, new;
  size_t old_size, size, before; /* `before` is how far the block reaches below its pointer */
  ShadowBlock *freed, *fresh;
  _Bool is_dropped, is_left_behind, is_kept;
  _Bool is_open, has_freed, is_reshaped, is_uneven, is_tangled; /* of a group, at its leader */
};

#define EACH_PAIR(pair)                                      \
  for (Pair *pair = journal->pairs; pair; pair = pair->next) \
    if (!pair->is_dropped)

MOVES(int, by_start, const void *one, const void *other) {
  char *left = pointer_at(pointer_at(one)), *right = pointer_at(pointer_at(other));
  return (left > right) - (left < right);
}

/* The block of the function's own, or the freed one, that `place` lies in. */
MOVES(ShadowBlock *, block_around, Journal *journal, const char *place) {
  size_t low = 0, high = journal->sorted_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (journal->sorted[middle]->start <= place)
      low = middle + 1;
    else
      high = middle;
  }
  while (low-- && journal->sorted[low]->reach > place)
    if (journal->sorted[low]->start + most(journal->sorted[low]->size, 1) > place) return journal->sorted[low];
  return NULL;
}

/* What was touched from a pointer into the middle of a block counts for the nearest start below it. A pointer that may
 * be another array's must be seen to have come from there. */
MOVES(void, sort_blocks, Journal *journal) {
  ShadowBlock **sorted = journal->sorted =
                  checked(realloc(journal->sorted, (journal->blocks.count + 1) * sizeof *sorted)),
              *owner = NULL;
  size_t count = 0;
  EACH(ShadowBlock, block, journal->blocks) sorted[count++] = block;
  qsort(sorted, count, sizeof *sorted, by_start);
  char *reach = NULL;
  journal->sorted_count = 0;
  for (size_t k = 0; k < count; k++) {
    ShadowBlock *block = sorted[k];
    intptr_t offset = owner ? block->start - owner->start : 0;
    if (block->is_own || block->is_freed || block->is_pointed_to) {
      owner = block;
    } else if (owner && (block->is_in_a_block || offset < owner->high || offset <= owner->farthest)) {
      if (block->high) owner->high = most(owner->high, offset + block->high);
      owner->farthest = most(owner->farthest, offset + block->farthest);
    }
    if (owner && block->unseen) owner->unseen = block->unseen;
    if (block->is_freed && !block->size) block->size = block->high;
    if (block->is_own || block->is_freed) {
      block->reach = reach = (char *)most((uintptr_t)reach, (uintptr_t)block->start + most(block->size, 1));
      sorted[journal->sorted_count++] = block;
    }
  }
}

/* Of a bare pointer's block. Unless the function allocates or frees it, it reaches as far as the function touches it.
 */
MOVES(size_t, extent_of, Journal *journal, char *start) {
  ShadowBlock *block = block_around(journal, start);
  if (block) return block->start + block->size - start;
  return start && (block = find_block(journal, start)) ? block->high : 0;
}

/* A container that was given a constant's block must not share it with its shadow. */
MOVES(void, make_twin, Journal *journal, const Field *field, char *primal, char *place) {
  Header header = header_at(field, primal);
  size_t size = bytes_in(field, &header, 0), room = bytes_in(field, &header, 1);
  char *twin = checked(field->allocate(room, field->align));
  memcpy(twin, header.block, size), memset(twin + size, 0, room - size);
  exchange(field->target, 'f', twin, 0, size, NULL, NULL);
  if (field->kind == ENDS) header.length = (uintptr_t)twin + size, header.capacity = (uintptr_t)twin + room;
  header.block = twin;
  change_header(journal, field, place, header);
}

MOVES(void, cover, Journal *journal, char *place) {
  ShadowWord *word = place ? find_word(journal, place) : NULL;
  if (word) word->is_covered = 1;
}

HELPER void leave_open(Pair *parent) {
  if (parent) parent->is_open = 1;
}

/* Either place may be null, for an element that exists at one of the two times. A trial only covers the words below. */
MOVES(void, pair_up, Journal *journal, Pair *parent, Pair pair, char *primal, _Bool is_trial) {
  const Field *field = &pair.field;
  const Shape *shape = field->target;
  Header theirs = {0};
  if (shape->is_linked && !field->length) return leave_open(parent);
  if (pair.old_place) pair.old = header_on_entry(journal, field, pair.old_place);
  if (pair.place) pair.new = header_at(field, pair.place), theirs = header_at(field, primal);
  ShadowWord *word = pair.old_place ? find_word(journal, pair.old_place) : NULL;
  if (pair.old.block == (word ? (char *)word->old_primal : theirs.block)) {
    /* What was a constant on entry, and still is, stays so. */
    if (pair.old.block && pair.old.block == theirs.block) return;
    pair.old = (Header){0};
  }
  _Bool is_constant = !pair.new.block || pair.new.block == theirs.block;
  if (is_constant && !is_trial && field->allocate && !(journal->flags & ONLY_CHECKS) && bytes_in(field, &theirs, 1))
    make_twin(journal, field, primal, pair.place), pair.new = header_at(field, pair.place), is_constant = 0;
  if (is_constant || (field->kind != BARE && !bytes_in(field, &theirs, 1))) pair.new = theirs = (Header){0};
  if (!(journal->flags & REVERSE) || (field->kind != BARE && !bytes_in(field, &pair.old, 1))) pair.old = (Header){0};

  ShadowBlock *freed = block_around(journal, pair.old.block), *fresh = block_around(journal, pair.new.block);
  pair.freed = freed && !freed->is_own ? freed : NULL, pair.fresh = fresh && !fresh->is_freed ? fresh : NULL;
  pair.old_size = bytes_in(field, &pair.old, 0), pair.size = bytes_in(field, &theirs, 0);
  if (field->kind == BARE) {
    if (pair.old.block == pair.new.block) return;
    ShadowBlock *other = pair.new.block ? find_block(journal, pair.new.block) : NULL;
    _Bool is_handed_over = pair.fresh || (other && other->was_in_a_field) || parent || !pair.new.block;
    if (!is_handed_over || has_only(shape, INTEGERS | OTHERS) || (fresh && fresh->is_freed)) return leave_open(parent);
    pair.old_size = extent_of(journal, pair.old.block), pair.size = extent_of(journal, pair.new.block);
    if (field->length)
      pair.old_size = pair.old.length - (uintptr_t)pair.old.block,
      pair.size = pair.new.length - (uintptr_t)pair.new.block;
  }
  _Bool is_in_place = pair.old.block == pair.new.block;
  if (is_in_place && pair.old_size == pair.size && !(parent && pair.size)) return;

  Pair *made = &pair;
  if (!is_trial) {
    *(made = checked(malloc(sizeof pair))) = pair;
    made->parent = parent, made->group = made;
    *journal->last = made, journal->last = &made->next;
  }
  size_t span = most(pair.old_size, pair.size);
  EACH_FIELD(inner, at, shape, span) {
    size_t offset = at + inner->offset;
    char *old_place = offset + 8 <= pair.old_size ? pair.old.block + offset : NULL;
    char *place = offset + 8 <= pair.size ? pair.new.block + offset : NULL;
    if (old_place == place) continue;
    cover(journal, old_place), cover(journal, place);
    pair_up(journal, made, (Pair){.field = *inner, .message = pair.message, .old_place = old_place, .place = place},
            theirs.block + offset, is_trial);
  }
}

/* Two bare pointers side by side, of which the second leads to nothing that is touched, are the ends of one array. */
MOVES(void, join_ends, Journal *journal, ShadowWord *word, Field *field) {
  for (int64_t distance = 8; distance <= 16; distance += 8) {
    ShadowWord *end = find_word(journal, word->place + distance);
    if (!end || !end->field || end->field->kind != BARE) return;
    ShadowBlock *block = find_block(journal, (char *)word->old), *next = find_block(journal, (char *)end->old);
    uint64_t length = end->old - word->old, new_length = bits_at(end->place) - bits_at(word->place);
    _Bool is_alike =
        length == end->old_primal - word->old_primal && new_length == bits_at(end->primal) - bits_at(word->primal);
    _Bool is_used = block && block->high && (uint64_t)block->high <= length && (int64_t)(length | new_length) >= 0;
    if (!is_alike || !is_used || (next && (next->high || next->is_freed))) return;
    field->capacity = distance, field->length = 8, end->is_covered = 1;
  }
}

/* Code that several fields share takes each pointer for a bare one. Other accesses have shown the containers. */
MOVES(void, recognise_containers, Journal *journal) {
  EACH(ShadowWord, word, journal->words) {
    const Field *field = word->field && word->field->kind != BARE ? word->field : word->known;
    if (!field) continue;
    int64_t distances[] = {0, field->length, field->factor, field->capacity};
    for (int k = 0; k < 4; k++) {
      ShadowWord *part = find_word(journal, word->place + distances[k]);
      if (!part || !part->is_written) continue;
      word->field = field, word->message = word->message ? word->message : part->message;
      if (part != word) part->field = NULL, part->is_integer = 1, part->is_copy = 0;
    }
  }
}

MOVES(void, find_pairs, Journal *journal) {
  recognise_containers(journal);
  EACH(ShadowWord, word, journal->words)
    if (word->old && word->old != word->old_primal && !word->is_integer) {
      ShadowBlock *block = add_block(journal, (char *)word->old);
      block->is_pointed_to = 1, block->was_in_a_field |= word->field != NULL;
    }
  sort_blocks(journal);
  for (int is_trial = 1; is_trial >= 0; is_trial--)
    EACH(ShadowWord, word, journal->words) {
      if (!word->field || word->is_covered || block_around(journal, word->place)) continue;
      Pair pair = {.field = *word->field, .message = word->message, .old_place = word->place, .place = word->place};
      if (pair.field.kind == BARE) join_ends(journal, word, &pair.field);
      pair_up(journal, NULL, pair, word->primal, is_trial);
    }
}
