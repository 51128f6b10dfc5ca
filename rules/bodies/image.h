/* The image of a split-mode call: the caller's bytes as the forward half first found them, and its libraries' results.
 *
 * The reverse half lays the bytes out again elsewhere, and runs the whole gradient there. `enzyme_py/optimise/rerun`
 * writes the calls. Each access names its *origin*, the pointer that it was stepped on from. Bytes that lie more than twice
 * the longest such step apart get separate copies, so an origin always tells which copy its accesses need.
 */
#define IMAGE(result, name, ...)                    \
  result name(__VA_ARGS__) RUNTIME("image." #name); \
  __attribute__((noinline)) result name(__VA_ARGS__)
#define FAST_IMAGE(result, name, ...)               \
  result name(__VA_ARGS__) RUNTIME("image." #name); \
  INLINE result name(__VA_ARGS__)

enum { MEMOS = 256, MARGIN = 4096 };

/* Bytes that are all kept already. */
typedef struct {
  char *origin, *low, *high;
} Memo;

typedef struct {
  uintptr_t low, high;
  char *copy; /* of `low`, during a reverse half */
  _Bool is_mapped;
} Region;

typedef struct Image {
  Sheets *sheets;
  Memo *memos;
  size_t reach;
  Snapshot *bytes;
  Region *regions; /* by address */
  size_t count;
  char *results;
  size_t at, logged, room;
  Environment rounding, outer_rounding;
  char *mark, *nowhere;
} Image;

IMAGE(void, drop_image, uint64_t address, uint64_t unused, uint64_t also_unused) {
  Image *image = (Image *)address;
  drop_sheets(image->sheets), free(image->memos), free(image->bytes), free(image->regions), free(image->results);
}

IMAGE(void, open_image, Arena *tape) {
  Image *image = tape->image = allocate(tape, sizeof *image, 16);
  *image = (Image){.memos = checked(calloc(MEMOS, sizeof(Memo))), .reach = SHEET};
  defer(tape, drop_image, image, 0, 0);
  ready(&image->sheets);
  hold_exceptions(&image->rounding), restore_exceptions(&image->rounding);
}

/* Two accesses from one origin lie in one object, so a gap between them that cannot hold a page may be read too. */
IMAGE(void, keep_more, Image *image, Memo *memo, char *origin, char *low, char *high) {
  if (low == high) return;
  if (low < origin) image->reach = most(image->reach, origin - low);
  if (high > origin) image->reach = most(image->reach, high - origin);
  _Bool is_ours = memo->origin == origin;
  if (is_ours && low < memo->high + SHEET && memo->low < high + SHEET) {
    if (low < memo->low) note_bytes(image->sheets, low, memo->low - low, 1), memo->low = low;
    if (high > memo->high) note_bytes(image->sheets, memo->high, high - memo->high, 1), memo->high = high;
    return;
  }
  if (!is_known(image->sheets, low, high - low)) note_bytes(image->sheets, low, high - low, 1);
  if (!is_ours || high - low >= memo->high - memo->low) *memo = (Memo){origin, low, high};
}

/* Before an access. The function's own memory has a null origin. */
FAST_IMAGE(void, keep, Arena *tape, size_t site, char *origin, char *address, size_t size) {
  Memo *memo = tape->image->memos + (((uintptr_t)origin * SCRAMBLER >> 56) + site) % MEMOS;
  if (__builtin_expect(origin && (memo->origin != origin || address < memo->low || address + size > memo->high), 0))
    keep_more(tape->image, memo, origin, address, address + size);
}

/* Before a loop that reaches `size` bytes at every `stride` from `low` to `high`. */
FAST_IMAGE(void, keep_each, Arena *tape, size_t site, char *origin, char *low, char *high, size_t stride, size_t size) {
  if (stride < SHEET) return keep(tape, site, origin, low, high - low + size);
  for (char *address = low; address <= high; address += stride) keep(tape, site, origin, address, size);
}

IMAGE(void, log_result, Arena *tape, uint64_t result, size_t size) {
  Image *image = tape->image;
  if (image->logged + sizeof result > image->room)
    image->results = checked(realloc(image->results, image->room = 3 * image->logged / 2 + 256));
  memcpy(image->results + image->logged, &result, sizeof result), image->logged += size;
}

IMAGE(int, by_address, const void *one, const void *other) {
  uintptr_t first = ((const Region *)one)->low, second = ((const Region *)other)->low;
  return (first > second) - (first < second);
}

/* As a snapshot has it: without a memory tag. */
HELPER uintptr_t untagged(uintptr_t address) { return address << LENGTH_BITS >> LENGTH_BITS; }

IMAGE(void, close_image, Arena *tape) {
  Image *image = tape->image;
  size_t pages = 0;
  Region *regions = checked(malloc((image->sheets->count + 1) * sizeof *regions));
  for (Sheet *sheet = image->sheets->used; sheet; sheet = sheet->older)
    regions[pages++] = (Region){untagged(sheet->number * SHEET), untagged(sheet->number * SHEET) + SHEET};
  qsort(regions, pages, sizeof *regions, by_address);
  for (Region *page = regions; page < regions + pages; page++) {
    if (image->count && page->low <= regions[image->count - 1].high + 2 * image->reach)
      regions[image->count - 1].high = page->high;
    else regions[image->count++] = *page;
  }
  image->regions = checked(realloc(regions, (image->count + 1) * sizeof *regions));
  image->bytes = pack_sheets(image->sheets);
  drop_sheets(image->sheets), free(image->memos), image->sheets = NULL, image->memos = NULL;
}

/* ---- The reverse half */

FAST_IMAGE(int64_t, has_image, Arena *tape) { return !((uintptr_t)tape & 1) && tape->image; }

/* An origin that the forward half did not use still leads to memory that can be read. */
FAST_IMAGE(char *, moved, Arena *tape, char *origin) {
  const Image *image = tape->image;
  const Region *region = image->regions;
  uintptr_t at = untagged((uintptr_t)origin);
  for (size_t left = image->count; left > 1; left -= left / 2)
    if (at + image->reach >= region[left / 2].low) region += left / 2;
  _Bool is_near = image->count && at + image->reach >= region->low && at <= region->high + image->reach;
  return is_near ? region->copy + (at - region->low) : image->nowhere;
}

/* Only the pages of a mapping that are written come to exist, which suits a region that is mostly gaps. */
IMAGE(void, unfold, Arena *tape) {
  enum { LONGEST_ON_TAPE = 1 << 20 };
  Image *image = tape->image;
  image->mark = tape->next, image->at = 0, image->nowhere = allocate(tape, MARGIN, 64);
  for (Region *region = image->regions; region < image->regions + image->count; region++) {
    size_t size = region->high - region->low + 2 * MARGIN;
    region->is_mapped = size > LONGEST_ON_TAPE;
    char *room = region->is_mapped
                     ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                     : allocate(tape, size, SHEET);
    region->copy = (char *)checked(room == MAP_FAILED ? NULL : room) + MARGIN;
  }
  for (size_t at = 0; at < image->bytes->size;) {
    Run run = run_at(image->bytes->runs + at);
    memcpy(moved(tape, run.address), image->bytes->runs + at + 8, run.length);
    at += 8 + run.length;
  }
  hold_exceptions(&image->outer_rounding), restore_exceptions(&image->rounding);
}

IMAGE(uint64_t, recall_result, Arena *tape, size_t size) {
  Image *image = tape->image;
  uint64_t result;
  if (image->at + size > image->logged) diverge();
  memcpy(&result, image->results + image->at, sizeof result), image->at += size;
  return result;
}

/* The tape may be swept again. */
IMAGE(void, fold, Arena *tape) {
  Image *image = tape->image;
  restore_exceptions(&image->outer_rounding);
  for (Region *region = image->regions; region < image->regions + image->count; region++)
    if (region->is_mapped) munmap(region->copy - MARGIN, region->high - region->low + 2 * MARGIN);
  release(tape, image->mark), drop_spares(tape);
}
