/* What the compiler says about memory whose blocks may move. `enzyme_py/linearize/moves/shapes.py` lays these out. */

#define MOVES(result, name, ...)                    \
  result name(__VA_ARGS__) RUNTIME("moves." #name); \
  __attribute__((noinline)) result name(__VA_ARGS__)
#define HELPER static inline INLINE

typedef struct Shape Shape;
enum { BARE, ENDS, COUNTED };

/* A pointer to a block. A container has further words, given by their distance from the pointer, or 0 for none. */
typedef struct {
  int64_t offset, kind;
  int64_t length, factor, capacity; /* for ENDS, the length and the capacity are addresses */
  int64_t unit, align; /* in bytes; a COUNTED block holds length * factor units */
  int64_t is_measurable; /* whether the function gives such blocks to malloc's `free` */
  const Shape *target;
  void *(*allocate)(size_t size, size_t align);
  Deferred *release;
} Field;

/* Each byte is 'f' for a float, 'i' for an integer, 'p' for part of a field, 't' for text, or '?'. */
enum { FLOATS = 1, INTEGERS = 2, FIELDS = 4, OTHERS = 8 };
struct Shape {
  int64_t period, repeats, is_linked, kinds;
  const char *bytes;
  int64_t count;
  Field fields[];
};

HELPER char *pointer_at(const char *place) { return *(char *const *)place; }
HELPER uint64_t bits_at(const char *place) { return *(const uint64_t *)place; }
HELPER size_t least(size_t one, size_t other) { return one < other ? one : other; }
HELPER size_t most(size_t one, size_t other) { return one > other ? one : other; }
HELPER _Bool has_only(const Shape *shape, int kinds) { return !(shape->kinds & ~kinds); }

/* The words of a field, at some moment. */
typedef struct {
  char *block;
  uint64_t length, factor, capacity;
} Header;

HELPER Header header_at(const Field *field, const char *place) {
  return (Header){pointer_at(place), bits_at(place + field->length), bits_at(place + field->factor),
                  bits_at(place + field->capacity)};
}

HELPER void put_header(const Field *field, char *place, Header header) {
  *(uint64_t *)(place + field->length) = header.length, *(uint64_t *)(place + field->factor) = header.factor;
  *(uint64_t *)(place + field->capacity) = header.capacity, *(char **)place = header.block;
}

/* In bytes. Rust keeps an enum's other variants in capacities that no block can have. */
MOVES(size_t, bytes_in, const Field *field, const Header *header, _Bool with_spare) {
  uint64_t length = with_spare && field->capacity ? header->capacity : header->length;
  if (field->kind == BARE || !header->block || (field->capacity && (int64_t)header->capacity < 0)) return 0;
  if (field->kind == ENDS) return length - least(length, (uintptr_t)header->block);
  return field->unit * (field->length ? length : 1) * (field->factor ? header->factor : 1);
}

/* Which bits of the word at `offset` are of the wanted kind. Untyped words that look like addresses are no floats. */
MOVES(uint64_t, mask_of, const Shape *shape, size_t offset, uint64_t word, char wanted) {
  uint64_t mask = 0;
  for (size_t k = 0, at = shape->repeats ? offset % shape->period : offset; k < 8; k++, at++) {
    if (shape->repeats && at == shape->period) at = 0;
    char kind = at < shape->period ? shape->bytes[at] : '?';
    if (kind == '?' && (!word || IS_NO_ADDRESS(word))) kind = 'f';
    if (kind == wanted) mask |= (uint64_t)255 << 8 * k;
  }
  return mask;
}

/* Copies the bytes of one kind from `start` to `end` of a block, into `to`, and then replaces them by those of `from`.
 * A null `to` takes nothing, and a null `from` gives zeros. Returns whether any that has a type was not zero. */
MOVES(_Bool, exchange, const Shape *shape, char kind, char *block, size_t start, size_t end, char *to,
      const char *from) {
  uint64_t any = 0;
  _Bool is_uniform = has_only(shape, kind == 'f' ? FLOATS : INTEGERS);
  for (size_t at = start; at < end; at += 8) {
    uint64_t word = 0, given = 0, size = least(8, end - at);
    if (size == 8)
      word = bits_at(block + at), given = from ? bits_at(from + at - start) : 0;
    else
      memcpy(&word, block + at, size), memcpy(&given, from ? from + at - start : (char *)&any, from ? size : 0);
    uint64_t mask = is_uniform ? -1 : mask_of(shape, at, word, kind), taken = word & mask;
    word = (word & ~mask) | (given & mask);
    if (to) *(uint64_t *)(to + at - start) = taken;
    if (size == 8)
      *(uint64_t *)(block + at) = word;
    else
      memcpy(block + at, &word, size);
    /* A negative zero is a zero. */
    if (taken && !is_uniform) taken &= mask_of(shape, at, 1, kind);
    any |= taken & (taken << 32 == (uint64_t)1 << 63 || !(taken << 32) ? ~0x8000000080000000u : -1);
  }
  return any;
}
