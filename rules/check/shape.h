/* Decides, after the trace, which floats can be compared, and whether the shadows have the shape of the primals. */

static const char *name_of(const Cell *cell) { return site->arguments[cell->argument].name; }

static void check_room(const Cell *cell) {
  const Argument *argument = site->arguments + cell->argument;
  char *start = plain(passed(argument, 0));
  _Bool is_direct = cell->tag == tag_of(passed(argument, 0));
  if (!lane && argument->room && is_direct && cell->primal + size_of(cell->kind) > start + argument->room)
    say(MISMATCH, "the shadow of %s of `%s` has %ld bytes, but the function uses at least %ld", name_of(cell),
        site->function, (long)argument->room, (long)(cell->primal + size_of(cell->kind) - start));
  if (cell->shadow == tags[cell->tag].shadow_end)
    say(MISMATCH, "a block in the shadow of %s of `%s` is shorter than its primal: it ends at %p, where the shadow of %p belongs",
        name_of(cell), site->function, cell->shadow, cell->primal);
}

/* Forward mode only reads the tangents of inputs, so those may lie anywhere; but then they cannot be varied. */
static void check_overlap(Cell *cell) {
  Word *at = word(cell->shadow);
  uint32_t index = at->shadow_of ? at->shadow_of : at->cell;
  Cell *other = index ? shared->cells + index - 1 : NULL;
  if (other && (!site->forward || cell->is_output || other->is_output))
    say(MISMATCH, "the shadow of %s of `%s` overlaps %s%s at %p: it is too short, or given twice", name_of(cell),
        site->function, at->shadow_of ? "the shadow of " : "", name_of(other), cell->shadow);
  if (other && at->shadow_of) other->is_left_out = 1;
  if (other || at->read_as_constant) cell->is_left_out = 1;
  at->shadow_of = cell - shared->cells + 1;
}

static void report_unseen(void) {
  for (int k = 0; k < site->count; k++) {
    _Bool outside = 0, seen = 0;
    for (int tag = 1; tag <= tag_count; tag++) outside |= tags[tag].argument == k && tags[tag].went_outside;
    if (!outside || site->arguments[k].is_result) continue;
    EACH_CELL(cell) seen |= cell->argument == k;
    if (!seen)
      say(UNSEEN, "%s of `%s` is used only by functions that have no body here", site->arguments[k].name, site->function);
  }
}

static void find_cells(Real unused) {
  run_traced();
  uintptr_t last_page = 1;
  EACH_CELL(cell) {
    Word *at = word(cell->primal);
    char *freed = tags[cell->tag].freed_from;
    cell->is_gone = (freed && freed <= cell->primal) || at->state == POINTER || at->state == INTEGER;
    cell->is_output = at->state != UNTOUCHED;
    cell->is_left_out |= at->read_as_constant;
  }
  EACH_CELL(cell) {
    if (cell->is_gone) continue;
    if (make_writable(cell->shadow, size_of(cell->kind), &last_page)) {
      check_room(cell);
      check_overlap(cell);
    } else {
      /* This is a fault only if the derivative goes there. */
      if (!shared->stray_argument) shared->stray_primal = cell->primal, shared->stray_shadow = cell->shadow;
      if (!shared->stray_argument) shared->stray_argument = cell->argument + 1;
      cell->is_gone = 1;
    }
  }
  if (found(MISMATCH)) return;
  report_unseen();
  Cell *kept = shared->cells;
  EACH_CELL(cell) {
    if (cell->is_gone)
      say(UNSEEN, "part of %s of `%s` is freed, has no shadow, or does not stay a float", name_of(cell), site->function);
    else if (cell->is_left_out)
      say(ALIASED, "part of %s of `%s` cannot be varied alone: it or its shadow is also reached in another way",
          name_of(cell), site->function);
    else *kept++ = *cell;
  }
  shared->count = kept - shared->cells;
}
