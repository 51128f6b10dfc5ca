/* Decides for each group of pairs that hand blocks to each other whether the shadow's pointers follow the primal's.
 *
 * If all sizes stay as they were they do not: each name keeps the block that the caller gave, and only seeds move.
 */

HELPER Pair *leader(Pair *pair) {
  while (pair->group != pair) pair = pair->group = pair->group->group;
  return pair;
}

HELPER Pair *giver(Journal *journal, Pair *pair) {
  Pair *other = pair->new.block ? find_block(journal, pair->new.block)->source_of : NULL;
  return other && !other->is_dropped ? other : NULL;
}

HELPER Pair *taker(Journal *journal, Pair *pair) {
  Pair *other = pair->old.block ? find_block(journal, pair->old.block)->target_of : NULL;
  return other && !other->is_dropped ? other : NULL;
}

/* A block has one name at each time. A container's claim is the best, and then that of a pointer that was freed. */
MOVES(void, link_pairs, Journal *journal) {
  EACH(ShadowWord, word, journal->words) {
    _Bool is_root = !word->is_covered && !block_around(journal, word->place);
    ShadowBlock *block = is_root && word->old && !word->is_integer ? find_block(journal, (char *)word->old) : NULL;
    if (block && !block->is_freed && !word->is_written) block->has_second_name = 1;
  }
  EACH_PAIR(pair)
    if (pair->fresh) pair->fresh->names++;
  for (int rank = 0; rank < 3; rank++)
    EACH_PAIR(pair)
      if (rank == (pair->field.kind != BARE ? 0 : pair->freed ? 1 : 2)) {
        ShadowBlock *old = pair->old.block ? find_block(journal, pair->old.block) : NULL;
        ShadowBlock *new = pair->new.block ? find_block(journal, pair->new.block) : NULL;
        pair->is_dropped = (old && (old->source_of || (rank == 2 && old->has_second_name))) || (new && new->target_of);
        if (old && !pair->is_dropped) old->source_of = pair;
        if (new && !pair->is_dropped) new->target_of = pair;
      }
  for (_Bool changed = 1; changed;) {
    changed = 0;
    EACH_PAIR(pair) {
      pair->is_left_behind = pair->field.kind == BARE && !pair->freed && !taker(journal, pair);
      _Bool is_borrowed = pair->field.kind == BARE && pair->new.block && !pair->fresh && !giver(journal, pair);
      _Bool is_idle =
          pair->is_left_behind && !(pair->old.block ? pair->new.block != NULL : giver(journal, pair) != NULL);
      /* A pool or a deque has gone on to its next block. */
      is_idle |= pair->is_left_behind && pair->fresh && pair->fresh->names > 1;
      if (is_borrowed || is_idle || (pair->parent && pair->parent->is_dropped)) {
        changed = pair->is_dropped = 1;
        if (pair->parent) pair->parent->is_open = 1;
      }
    }
  }
}

HELPER _Bool is_changed_integer(ShadowWord *word) {
  return word && word->is_copy && !word->field && *(uint32_t *)word->primal != (uint32_t)word->old_primal;
}

/* An allocator's size may include a word of rubbish. A count that fits the new block exactly gives the old one's size.
 */
HELPER void trim(Pair *pair, ShadowWord *count) {
  uint32_t new = count && count->is_integer ? *(uint32_t *)count->primal : 0;
  size_t size = new && pair->size % new == 0 ? pair->size / new *(uint32_t)count->old_primal : 0;
  if (size && pair->old_size - size < 32) pair->old_size = size;
}

/* Bare blocks that trade places have one size, unless an integer that may be their length travels too. */
MOVES(void, measure_bare_blocks, Journal *journal) {
  enum { NEAR = 32 };
  _Bool do_integers_travel = 0;
  EACH(ShadowWord, word, journal->words)
    do_integers_travel |= !block_around(journal, word->place) && is_changed_integer(word);
  EACH_PAIR(pair) {
    Pair *group = leader(pair);
    group->has_freed |= pair->freed != NULL;
    group->is_reshaped |= do_integers_travel && pair->old_size != pair->size;
    for (int distance = -NEAR; distance <= NEAR && pair->field.kind == BARE && !pair->parent; distance += 4) {
      ShadowWord *count = find_word(journal, pair->place + distance);
      group->is_reshaped |= is_changed_integer(count);
      if (pair->freed && pair->fresh && pair->size > pair->old_size) trim(pair, count);
    }
  }
  for (_Bool changed = 1; changed;) {
    changed = 0;
    EACH_PAIR(pair)
      if (pair->field.kind == BARE && !pair->field.length) {
        Pair *group = leader(pair), *other = giver(journal, pair);
        ShadowBlock *block = other ? find_block(journal, pair->new.block) : NULL;
        _Bool is_measured = pair->field.is_measurable && (group->has_freed || group->is_reshaped);
        ShadowBlock *old =
            pair->old.block && !pair->freed && !is_measured ? find_block(journal, pair->old.block) : NULL;
        if (old && old->unseen) fail(old->unseen);
        if (!other || other->field.kind != BARE) continue;
        size_t size = most(pair->size, other->old_size), before = most(pair->before, other->before);
        if (is_measured && !block->low)
          size = most(size, malloc_usable_size(pair->new.block));
        else if (!group->is_reshaped && !pair->freed && !pair->is_left_behind && pair->old.block)
          size = most(size, pair->old_size), before = most(before, -block->low);
        changed |= size != pair->size || size != other->old_size || before != pair->before || before != other->before;
        pair->size = other->old_size = size, pair->before = other->before = before;
      }
  }
}

/* Pointers whose stretches overlap are views of one array, and not names of blocks. */
MOVES(void, drop_views, Journal *journal) {
  size_t count = 0;
  EACH_PAIR(pair) count++;
  Header **olds = checked(malloc((count + 1) * sizeof *olds));
  count = 0;
  EACH_PAIR(pair)
    if (pair->field.kind == BARE && pair->old.block && pair->old_size && !pair->freed) olds[count++] = &pair->old;
  qsort(olds, count, sizeof *olds, by_start);
  Pair *last = NULL;
  for (size_t k = 0; k < count; k++) {
    Pair *pair = (Pair *)((char *)olds[k] - __builtin_offsetof(Pair, old));
    if (last && last->old.block + last->old_size > pair->old.block) leader(last)->is_tangled = leader(pair)->is_tangled = 1;
    if (!last || pair->old.block + pair->old_size > last->old.block + last->old_size) last = pair;
  }
  free(olds);
  EACH_PAIR(pair) {
    pair->is_dropped = leader(pair)->is_tangled || (pair->parent && pair->parent->is_dropped);
    if (pair->is_dropped) leave_open(pair->parent);
  }
}

/* Whether the caller's block can stand for the new one. An allocator's size is up to 15 bytes more than was asked for.
 */
HELPER _Bool still_fits(Pair *pair) {
  const Field *field = &pair->field;
  if (!pair->old.block || !pair->new.block || pair->is_left_behind) return 0;
  if (field->kind == BARE) return pair->size && pair->old_size - pair->size < (leader(pair)->has_freed ? 16 : 1);
  _Bool is_alike = field->kind == ENDS || (pair->old.length == pair->new.length || !field->length);
  _Bool has_room =
      field->kind == ENDS || !leader(pair)->has_freed || pair->old.capacity == pair->new.capacity || !field->capacity;
  return pair->old_size == pair->size && is_alike && has_room;
}

MOVES(void, form_groups, Journal *journal) {
  EACH_PAIR(pair)
    if (giver(journal, pair)) leader(pair)->group = leader(giver(journal, pair));
  measure_bare_blocks(journal);
  drop_views(journal);
  EACH_PAIR(pair) pair->has_freed = leader(pair)->has_freed, pair->is_reshaped = leader(pair)->is_reshaped;
  EACH_PAIR(pair) {
    _Bool is_closed = (pair->freed || taker(journal, pair)) && (pair->fresh || giver(journal, pair));
    /* The function may have destroyed what a freed block held, if it is more than numbers and fields. */
    _Bool is_intact = !pair->freed || has_only(pair->field.target, FLOATS | INTEGERS | FIELDS);
    pair->is_uneven = pair->is_open || !is_closed || !is_intact || !still_fits(pair) ||
                      (pair->field.kind == BARE && pair->is_reshaped && !pair->has_freed) ||
                      journal->flags & ONLY_CHECKS;
  }
  EACH_PAIR(pair)
    if (pair->parent) leader(pair)->group = leader(pair->parent);
  EACH_PAIR(pair) leader(pair)->is_uneven |= pair->is_uneven;
  EACH_PAIR(pair) pair->is_kept = !leader(pair)->is_uneven;
}

/* Where the caller's freed block stays, the fresh one at the end of its chain is freed in its place. */
MOVES(void, keep_blocks, Journal *journal) {
  EACH_PAIR(pair)
    if (pair->is_kept) {
      change_header(journal, &pair->field, pair->old_place, pair->old);
      Pair *last = pair;
      while (pair->freed && !last->fresh) last = giver(journal, last);
      if (pair->freed) pair->freed->heir = last->fresh->start;
    }
  Log *deferred = &journal->arena->deferred;
  for (size_t k = deferred->count; k && deferred->entries[k - 2].word[1] != (uintptr_t)journal; k -= 2) {
    ShadowBlock *block = find_block(journal, (char *)deferred->entries[k - 2].word[1]);
    if (block && block->heir) deferred->entries[k - 2].word[1] = (uintptr_t)block->heir;
  }
}
