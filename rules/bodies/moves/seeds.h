/* Moves seeds to the blocks that the names have on return, and gradients back under the names. */
#include <malloc.h>

#include "shapes.h"
#include "journal.h"
#include "pairs.h"
#include "groups.h"

/* `--check` sets this in its own processes, where it follows floats by their addresses. */
_Bool ignores_names RUNTIME("moves.ignores_names");

MOVES(void, drop_journal, uint64_t address, uint64_t unused, uint64_t also_unused) {
  Journal *journal = (Journal *)address;
  for (Pair *pair; (pair = journal->pairs); free(pair)) journal->pairs = pair->next;
  free(journal->words.items), free(journal->blocks.items), free(journal->sorted), free(journal);
}

Journal *open_journal(Arena *arena, int64_t flags) RUNTIME("open_journal");
Journal *open_journal(Arena *arena, int64_t flags) {
  Journal *journal = checked(calloc(1, sizeof *journal));
  journal->arena = arena, journal->flags = flags, journal->last = &journal->pairs;
  journal->outer_history = arena->history;
  defer(arena, drop_journal, journal, 0, 0);
  return journal;
}

typedef enum { SEEDS, KEPT_SEEDS, KEPT_INTEGERS, GRADIENTS } Cargo;

/* All pairs at once, since one's new block is another's old one. Only integers go from the new block to the old. */
MOVES(void, carry, Journal *journal, Cargo cargo) {
  size_t total = 0;
  char kind = cargo == KEPT_INTEGERS ? 'i' : 'f', *stash = NULL;
  for (int stage = 0; stage < 3; stage++) {
    char *next = stash;
    EACH_PAIR(pair) {
      const Shape *shape = pair->field.target;
      _Bool is_wanted = cargo == GRADIENTS || pair->is_kept == (cargo != SEEDS);
      int kinds = kind == 'i' ? INTEGERS : pair->field.kind == BARE ? FLOATS : FLOATS | OTHERS;
      if (!is_wanted || !(shape->kinds & kinds)) continue;
      _Bool stays = pair->old.block == pair->new.block || (cargo == GRADIENTS && pair->is_kept);
      size_t before = pair->old.block && pair->new.block && !shape->count ? pair->before : 0;
      size_t old_size = pair->old_size + before, size = pair->size + before, common = least(old_size, size);
      char *from = (kind == 'i' ? pair->new : pair->old).block - before,
           *to = (kind == 'i' ? pair->old : pair->new).block - before;
      size_t moved = stays ? 0 : common;
      if (stage == 0) {
        total += moved + 8;
      } else if (stage == 1) {
        _Bool has_moved = exchange(shape, kind, from, 0, moved, next, NULL);
        _Bool is_copied = cargo == GRADIENTS && pair->is_left_behind;
        if (is_copied) exchange(shape, kind, from, 0, moved, NULL, next);
        _Bool is_lost = kind == 'f' && !is_copied && exchange(shape, kind, from, common, old_size, NULL, NULL);
        if ((is_lost && cargo == GRADIENTS) || (has_moved && journal->flags & ONLY_CHECKS)) fail(pair->message);
      } else {
        exchange(shape, kind, to, 0, moved, NULL, next);
        if (!pair->is_kept) exchange(shape, kind, to, common, size, NULL, NULL);
      }
      if (stage) next += moved + 8;
    }
    if (!total) return;
    if (!stage) stash = checked(malloc(total));
  }
  free(stash);
}

/* Clears the freed blocks that no name stands for. */
MOVES(void, clear_nameless, Journal *journal, _Bool holds_gradients) {
  EACH(ShadowBlock, block, journal->blocks) {
    if (!block->is_freed || block->is_own || !block->shape) continue;
    if (exchange(block->shape, 'f', block->start, 0, block->size, NULL, NULL) && holds_gradients) fail(block->message);
  }
}

/* When the function has returned. */
MOVES(void, close_journal, Journal *journal) {
  journal->is_closed = 1;
  if (ignores_names || !(journal->words.count + journal->blocks.count)) return;
  find_pairs(journal);
  if (!(journal->flags & REVERSE)) return;
  /* Adding records moves them, so what pointed to them is found again. */
  EACH_PAIR(pair) {
    if (pair->old.block) add_block(journal, pair->old.block)->is_pointed_to = 1;
    if (pair->new.block) add_block(journal, pair->new.block)->is_pointed_to = 1;
  }
  sort_blocks(journal);
  EACH_PAIR(pair) {
    if (pair->freed) pair->freed = block_around(journal, pair->old.block);
    if (pair->fresh) pair->fresh = block_around(journal, pair->new.block);
  }
  link_pairs(journal);
  form_groups(journal);
  EACH_PAIR(pair)
    if (pair->freed) pair->freed->shape = NULL;
  carry(journal, KEPT_INTEGERS);
  keep_blocks(journal);
  carry(journal, SEEDS);
  clear_nameless(journal, 0);
}

/* Before the reverse sweep. In split mode the caller has had the shadow meanwhile. */
MOVES(void, seed, Journal *journal) {
  static const char message[] RUNTIME("moves.moved_again") =
      "error: a block of a shadow has moved between the halves of a split derivative: reserve its room beforehand\n";
  EACH_PAIR(pair) {
    char *block = (pair->is_kept ? pair->old : pair->new).block;
    if (!pair->parent && block && pointer_at(pair->place) != block) fail(message);
  }
  carry(journal, KEPT_SEEDS);
}

/* After it. */
MOVES(void, deliver, Journal *journal) {
  if (ignores_names) return;
  carry(journal, GRADIENTS);
  clear_nameless(journal, 1);
}
