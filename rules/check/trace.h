/* Finds the floats that a function reaches through its active arguments, and the shadow of each.
 *
 * The traced copy of the function calls these hooks. A pointer in a register carries a tag in its top bits, which
 * gives its argument and the distance to its shadow. Memory holds plain pointers, because libraries read it; a table
 * remembers, for every four bytes, the tag or the origin of what was put there.
 */
enum { TAG_SHIFT = 48, MOST_TAGS = 0x3f00, TAG_SLOTS = 1 << 16, LEAF_BITS = 20, MOST_BY_VALUE = 256, IN_RECORD = -1 };

typedef struct {
  intptr_t distance;
  int argument;
  _Bool is_loaded;
  char *freed_from, *shadow_end;
  _Bool went_outside;
} Tag;

/* The first states are the `Kind`s of float. */
enum { UNTOUCHED = NO_FLOAT, COPIED = OTHER_FLOAT + 1, POINTER, INTEGER, FILLED };

typedef struct {
  char *source; /* the tagged pointer that lies here, or the tagged address that these bytes were copied from */
  uint32_t cell, shadow_of;
  uint16_t leads_to; /* the tag of the pointer that the caller left here */
  uint8_t state;
  _Bool read_as_constant;
} Word;

static Tag *tags;
static uint16_t *tag_slots, tag_count;
static Word **leaves;
static char *by_value[MOST_BY_VALUE];

static void give_up(const char *why) {
  say(UNRUNNABLE, "`%s` %s", site->function, why);
  _exit(1);
}

static uint16_t tag_of(const char *pointer) {
  uintptr_t tag = (uintptr_t)pointer >> TAG_SHIFT;
  return tag <= tag_count ? tag : 0;
}

char *plain(char *pointer) ENTRY("plain");
char *plain(char *pointer) { return (char *)((uintptr_t)pointer ^ (uintptr_t)tag_of(pointer) << TAG_SHIFT); }

static char *shadow_of(char *pointer) { return (char *)((uintptr_t)plain(pointer) + tags[tag_of(pointer)].distance); }

static Word *word(char *pointer) {
  uintptr_t index = ((uintptr_t)pointer & (((uintptr_t)1 << TAG_SHIFT) - 1)) >> 2;
  Word **leaf = leaves + (index >> LEAF_BITS);
  if (!*leaf && !(*leaf = reserve(sizeof(Word) << LEAF_BITS, MAP_PRIVATE))) give_up("needs too much memory to trace");
  return *leaf + (index & ((1 << LEAF_BITS) - 1));
}

/* A pointer that is its own shadow is constant. */
static char *tagged(char *primal, char *shadow, int argument, _Bool is_loaded) {
  if (primal == shadow || (uintptr_t)primal < SMALLEST_PAGE || (uintptr_t)primal >> TAG_SHIFT) return primal;
  intptr_t distance = (uintptr_t)shadow - (uintptr_t)primal;
  uint16_t slot = ((uint64_t)distance + argument) * 0x9e3779b97f4a7c15 >> 48, tag;
  for (; (tag = tag_slots[slot]); slot++)
    if (tags[tag].distance == distance && tags[tag].argument == argument && tags[tag].is_loaded == is_loaded) break;
  if (!tag) {
    if (tag_count == MOST_TAGS) give_up("reaches too many separate blocks of active memory");
    tags[tag = tag_slots[slot] = ++tag_count] = (Tag){distance, argument, is_loaded};
  }
  return (char *)((uintptr_t)primal | (uintptr_t)tag << TAG_SHIFT);
}

static char *passed(const Argument *argument, int64_t index) { return ((char **)(packed + argument->slot))[index]; }

static int argument_of(char *pointer) {
  int argument = tags[tag_of(pointer)].argument;
  if (argument != IN_RECORD) return argument;
  for (int k = 0; k < site->count; k++) {
    const Argument *field = site->arguments + k;
    if (field->offset >= 0 && plain(passed(field, 0)) + field->offset <= plain(pointer)) argument = k;
  }
  return argument;
}

static Cell *cell_at(char *pointer, Kind kind) {
  if (kind == OTHER_FLOAT) give_up("has active floats that are not `float`, `double` or `long double`");
  Word *at = word(pointer);
  if (!at->cell) {
    if (shared->count == MOST_CELLS) give_up("has too many active floats");
    shared->cells[shared->count] = (Cell){plain(pointer), shadow_of(pointer), argument_of(pointer), tag_of(pointer), kind};
    at->cell = ++shared->count;
  }
  Cell *cell = shared->cells + at->cell - 1;
  if (cell->shadow != shadow_of(pointer) || cell->kind != kind) cell->is_left_out = 1;
  return cell;
}

/* Where these bytes lay when the function was entered; null if it has computed them. */
static char *origin_of(char *pointer) {
  Word *at = word(pointer);
  return at->state == UNTOUCHED ? pointer : at->state == COPIED ? at->source : NULL;
}

void read_float(char *pointer, Kind kind) ENTRY("read_float");
void read_float(char *pointer, Kind kind) {
  char *origin = origin_of(pointer);
  if (tag_of(pointer)) cell_at(pointer, kind);
  if (tag_of(origin)) cell_at(origin, kind)->is_input = 1;
  else if (origin) word(origin)->read_as_constant = 1;
}

static void overwrite(char *pointer, size_t size, uint8_t state) {
  for (size_t done = 0; done < size; done += 4) word(pointer + done)->state = state;
}

void write_float(char *pointer, Kind kind) ENTRY("write_float");
void write_float(char *pointer, Kind kind) {
  if (kind != OTHER_FLOAT) overwrite(pointer, size_of(kind), FILLED);
  word(pointer)->state = kind;
  if (tag_of(pointer)) cell_at(pointer, kind);
}

void narrow(void) ENTRY("narrow");
void narrow(void) { shared->is_narrow = 1; }

void write_integer(char *pointer, size_t size) ENTRY("write_integer");
void write_integer(char *pointer, size_t size) { overwrite(pointer, size, INTEGER); }

void fill(char *pointer, size_t size) ENTRY("fill");
void fill(char *pointer, size_t size) { overwrite(pointer, size, FILLED); }

/* Neighbouring pointers that are closer in the shadow, as the ends of a shorter vector are, bound the first's shadow. */
static void note_bounds(char *field) {
  uint16_t first = word(field)->leads_to, second = word(field + 8)->leads_to;
  if (!first || !second) return;
  char **primal = (char **)plain(field), **shadow = (char **)shadow_of(field);
  if (shadow[0] < shadow[1] && shadow[1] - shadow[0] < primal[1] - primal[0]) tags[first].shadow_end = shadow[1];
}

char *read_pointer(char *pointer, char *value) ENTRY("read_pointer");
char *read_pointer(char *pointer, char *value) {
  Word *at = word(pointer);
  if (at->state == POINTER) return plain(at->source) == value ? at->source : value;
  char *origin = origin_of(pointer);
  if (!tag_of(origin)) return value;
  static uintptr_t last_page = 1;
  char *shadow = make_writable(shadow_of(origin), 8, &last_page) ? *(char **)shadow_of(origin) : NULL;
  value = tagged(value, shadow, argument_of(origin), 1);
  if (shadow && origin == pointer) {
    at->leads_to = tag_of(value);
    note_bounds(origin - 8);
    note_bounds(origin);
  }
  return value;
}

char *write_pointer(char *pointer, char *value) ENTRY("write_pointer");
char *write_pointer(char *pointer, char *value) {
  overwrite(pointer, 8, POINTER);
  word(pointer)->source = value;
  return plain(value);
}

void copy(char *to, char *from, size_t size) ENTRY("copy");
void copy(char *to, char *from, size_t size) {
  _Bool backwards = plain(to) > plain(from);
  for (size_t count = size / 4, k = 0; k < count; k++) {
    size_t offset = 4 * (backwards ? count - 1 - k : k);
    Word source = *word(from + offset), *target = word(to + offset);
    target->source = source.state == UNTOUCHED ? from + offset : source.source;
    target->state = source.state == UNTOUCHED ? COPIED : source.state;
    if (tag_of(to) && source.state != UNTOUCHED && source.state <= OTHER_FLOAT) cell_at(to + offset, source.state);
  }
}

/* A `byval` argument is copied by the call itself, between these two. */
void send_by_value(size_t index, char *pointer) ENTRY("send_by_value");
void send_by_value(size_t index, char *pointer) { by_value[index % MOST_BY_VALUE] = pointer; }

void receive_by_value(size_t index, char *pointer, size_t size) ENTRY("receive_by_value");
void receive_by_value(size_t index, char *pointer, size_t size) { copy(pointer, by_value[index % MOST_BY_VALUE], size); }

char *hand_over(char *pointer) ENTRY("hand_over");
char *hand_over(char *pointer) {
  tags[tag_of(pointer)].went_outside = 1;
  return plain(pointer);
}

char *release(char *pointer) ENTRY("release");
char *release(char *pointer) {
  Tag *tag = tags + tag_of(pointer);
  if (!tag->freed_from || plain(pointer) < tag->freed_from) tag->freed_from = plain(pointer);
  return plain(pointer);
}

static void start_trace(void) {
  tags = reserve((MOST_TAGS + 1) * sizeof *tags, MAP_PRIVATE);
  tag_slots = reserve(TAG_SLOTS * sizeof *tag_slots, MAP_PRIVATE);
  leaves = reserve(sizeof *leaves << (TAG_SHIFT - 2 - LEAF_BITS), MAP_PRIVATE);
  if (!tags || !tag_slots || !leaves) give_up("needs too much memory to trace");
}

static void run_traced(void) {
  start_trace();
  for (int k = 0; k < site->count; k++) {
    const Argument *argument = site->arguments + k;
    char *root = tagged(plain(passed(argument, 0)), passed(argument, 1 + lane), argument->offset < 0 ? k : IN_RECORD, 0);
    *(char **)(packed + argument->slot) = root;
  }
  site->traced(packed);
}
