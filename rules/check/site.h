/* What the compiler says about a marker, and what the processes of one check share. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#define ENTRY(name) __asm__("enzyme.check." name)
#define EACH_CELL(cell) for (Cell *cell = shared->cells; cell < shared->cells + shared->count; cell++)

typedef long double Real;
typedef void Run(char *packed);

/* `Argument` and `Site` are laid out by enzyme_py/check/site.py. */
typedef struct {
  const char *name;
  int64_t slot;   /* of the pointer in the packed arguments; its shadows follow it */
  int64_t offset; /* of a value that travels in the record, or -1 */
  int64_t room;   /* bytes of the first shadow's variable, or 0 if that is not known */
  int64_t is_result;
} Argument;

typedef struct {
  const char *place, *function;
  Run *primal, *traced, *derivative;
  const Argument *arguments;
  int64_t count, width, forward;
  int64_t calls, said;
} Site;

/* Each is said once for a marker. */
typedef enum { AGREES, MISMATCH, KINK, SCALE, UNRUNNABLE, UNSEEN, ALIASED, SHORTCUT } Finding;

typedef enum { NO_FLOAT, SINGLE, DOUBLE, EXTENDED, OTHER_FLOAT } Kind;

/* A float that the function reads or writes through an active argument. */
typedef struct {
  char *primal, *shadow;
  int argument;
  uint16_t tag;
  uint8_t kind;
  _Bool is_input, is_output, is_gone, is_left_out;
  Real before, after, above, below, direction, weight, unseeded, seeded;
} Cell;

/* The outcome of a comparison of floats. */
typedef struct {
  const char *place;
  int outcome;
} Decision;

enum { MOST_CELLS = 1 << 22, MOST_TEXT = 4096, MOST_DECISIONS = 1 << 22, MOST_PARTINGS = 4 };

typedef struct {
  _Bool finished;
  _Bool is_narrow; /* whether the function computes anything in less than double precision */
  long refused_call;
  int64_t said, compared, count;
  int stray_argument; /* one more than the argument that leads to `stray_shadow`, which is not mapped */
  char *stray_primal, *stray_shadow;
  size_t length;
  char text[MOST_TEXT];
  const char *partings[MOST_PARTINGS];
  Cell cells[MOST_CELLS];
  Decision decisions[MOST_DECISIONS];
} Shared;

/* Set only in the processes of a check, which have one thread. */
static Site *site;
static Shared *shared;
static char *packed;
static int64_t lane;

static void *reserve(size_t bytes, int sharing) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? NULL : memory;
}

static _Bool found(Finding finding) { return shared->said >> finding & 1; }

__attribute__((format(printf, 2, 3))) static void say(Finding finding, const char *format, ...) {
  if (found(finding)) return;
  shared->said |= 1 << finding;
  char message[2048];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  va_end(values);
  const char *heading = finding == MISMATCH   ? "error: derivative mismatch"
                        : finding == SHORTCUT ? "warning: shortcut"
                        : finding == AGREES   ? "note: checked"
                                              : "note: not checked";
  size_t room = MOST_TEXT - shared->length;
  size_t wanted = snprintf(shared->text + shared->length, room, "%s: %s: %s\n", site->place, heading, message);
  shared->length += wanted < room ? wanted : room - 1;
}

static size_t size_of(Kind kind) { return kind == SINGLE ? 4 : kind == DOUBLE ? 8 : __LDBL_MANT_DIG__ == 64 ? 10 : 16; }
static Real magnitude(Real value) { return __builtin_fabsl(value); }
static Real larger(Real one, Real other) { return one > other ? one : other; }
static _Bool is_finite(Real value) { return __builtin_isfinite(value); }

typedef union __attribute__((packed)) {
  float single;
  double wide;
  Real extended;
} Number;

static Real get(const char *address, Kind kind) {
  const Number *number = (const Number *)address;
  return kind == SINGLE ? number->single : kind == DOUBLE ? number->wide : number->extended;
}

static void put(char *address, Kind kind, Real value) {
  Number *number = (Number *)address;
  if (kind == SINGLE) number->single = value;
  else if (kind == DOUBLE) number->wide = value;
  else number->extended = value;
}
