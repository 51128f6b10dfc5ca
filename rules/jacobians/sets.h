/* Sets of inputs, which stand in for tangents while a pattern is traced.
 *
 * A set is a number, which fits in a float's place; 0 is the empty one, as a zeroed shadow requires. Small sets are
 * sorted lists. A union of larger ones only notes its two parts, since a sum over all inputs would otherwise take
 * quadratic time.
 */

typedef uint32_t Set;

typedef struct {
  uint32_t size;  /* of a list; of a union, that of its largest list */
  uint32_t depth; /* 0 for a list */
  Set left, right; /* of a list, `left` is its place among the members */
  uint32_t visit;
} Node;

enum { SMALL = 48, REMEMBERED = 1 << 12, CREDIT_PER_UNION = 8 };

struct Sets {
  List nodes, members, pending, found;
  uint32_t *seen, visit; /* for each input, the last walk that met it */
  int64_t credit;        /* for turning unions into lists, which must not take more than linear time in all */
  uintptr_t shadow;      /* of the inputs */
  size_t inputs;
  int is_locked;
  struct {
    Set left, right, both;
  } remembered[REMEMBERED]; /* so the steps of a time loop make no new sets */
};

static inline Node *node_of(Sets *sets, Set set) { return (Node *)sets->nodes.items + set; }
static inline uint32_t *members_of(Sets *sets, const Node *list) { return (uint32_t *)sets->members.items + list->left; }

static Set new_set(Sets *sets, Node node) {
  if (sets->nodes.count >= UINT32_MAX || sets->members.count >= UINT32_MAX) found(NULL);
  *APPEND(sets->nodes, Node) = node;
  return sets->nodes.count - 1;
}

/* Input j is the set j + 1. One more, which is not in `shadow`, is the caller's to use. */
static void start_sets(Sets *sets, uint64_t *shadow, uint32_t count) {
  uint32_t inputs = count + 1;
  sets->shadow = (uintptr_t)shadow, sets->inputs = count;
  for (uint32_t j = 0; j < count; j++) shadow[j] = j + 1;
  sets->nodes.count = sets->members.count = sets->credit = sets->visit = sets->is_locked = 0;
  if (!sets->seen) sets->seen = ZEROS(uint32_t, inputs);
  memset(sets->seen, 0, inputs * sizeof(uint32_t));
  memset(sets->remembered, 0, sizeof sets->remembered);
  new_set(sets, (Node){0});
  for (uint32_t j = 0; j < inputs; j++) *APPEND(sets->members, uint32_t) = j, new_set(sets, (Node){.size = 1, .left = j});
}

static void drop_sets(Sets *sets) {
  drop(&sets->nodes), drop(&sets->members), drop(&sets->pending), drop(&sets->found);
  free(sets->seen), sets->seen = NULL;
}

/* Leaves the inputs of a set in `found`, and returns the work that it took. */
static size_t walk(Sets *sets, Set set) {
  size_t work = 0;
  uint32_t visit = ++sets->visit;
  sets->found.count = sets->pending.count = 0;
  for (*APPEND(sets->pending, Set) = set; sets->pending.count; work++) {
    Node *node = node_of(sets, ((Set *)sets->pending.items)[--sets->pending.count]);
    if (node->visit == visit) continue;
    node->visit = visit;
    if (node->depth) {
      *APPEND(sets->pending, Set) = node->left, *APPEND(sets->pending, Set) = node->right;
      continue;
    }
    uint32_t *into = reserve(&sets->found, node->size, sizeof *into), *members = members_of(sets, node);
    for (uint32_t k = 0; k < node->size; k++)
      if (sets->seen[members[k]] != visit) sets->seen[*into++ = members[k]] = visit;
    sets->found.count = into - (uint32_t *)sets->found.items, work += node->size;
  }
  return work;
}

/* A long chain of unions becomes a list, so that each output of a long computation need not walk all of it. */
static void shorten(Sets *sets, Set set) {
  Node *node = node_of(sets, set);
  if (node->depth <= node->size || sets->credit < 0) return;
  sets->credit -= walk(sets, set);
  size_t size = sets->found.count;
  memcpy(reserve(&sets->members, size, sizeof(uint32_t)), sets->found.items, size * sizeof(uint32_t));
  *node = (Node){.size = size, .left = sets->members.count};
  sets->members.count += size;
}

/* Of two sorted lists. It is one of them, the older if it can be, unless it has more members than both. */
static Set merge(Sets *sets, Set older, Set newer) {
  Node one = *node_of(sets, older), other = *node_of(sets, newer);
  uint32_t *both = reserve(&sets->members, one.size + other.size, sizeof *both), size = 0;
  const uint32_t *a = members_of(sets, &one), *a_end = a + one.size, *b = members_of(sets, &other), *b_end = b + other.size;
  while (a < a_end && b < b_end) {
    uint32_t least = both[size++] = *a < *b ? *a : *b;
    a += *a == least, b += *b == least;
  }
  while (a < a_end) both[size++] = *a++;
  while (b < b_end) both[size++] = *b++;
  if (size == one.size || size == other.size) return size == one.size ? older : newer;
  sets->members.count += size;
  return new_set(sets, (Node){.size = size, .left = sets->members.count - size});
}

/* A shadow's word may be a pointer at times, and be read as a float that is then not used. */
static inline Set checked_set(Sets *sets, Set set) { return set < sets->nodes.count ? set : 0; }

__attribute__((noinline)) static Set unite(Sets *sets, Set a, Set b) {
  a = checked_set(sets, a), b = checked_set(sets, b);
  Set left = a < b ? a : b, right = a < b ? b : a;
  if (!left) return right;
  __auto_type memo = &sets->remembered[(left * 0x9E3779B1u + right) % REMEMBERED];
  if (memo->left == left && memo->right == right) return memo->both;
  Node *one = node_of(sets, left), *other = node_of(sets, right);
  Set both;
  sets->credit += CREDIT_PER_UNION;
  /* A union has a list that is not small, so what is small is a sorted list. */
  if (one->size <= SMALL && other->size <= SMALL) {
    both = merge(sets, left, right);
  } else {
    shorten(sets, left), shorten(sets, right);
    uint32_t size = one->size > other->size ? one->size : other->size;
    uint32_t depth = one->depth > other->depth ? one->depth : other->depth;
    both = new_set(sets, (Node){size, depth + 1, left, right});
  }
  memo->left = left, memo->right = right;
  return memo->both = both;
}

Set join(Sets *sets, Set a, Set b) EXPORT("join");
Set join(Sets *sets, Set a, Set b) { return !a || a == b ? b : !b ? a : unite(sets, a, b); }

Set input_at(Sets *sets, void *address) EXPORT("input_at");
Set input_at(Sets *sets, void *address) {
  size_t index = ((uintptr_t)address - sets->shadow) / sizeof(double);
  return index < sets->inputs ? index + 1 : 0;
}

static void lock(Sets *sets) {
  while (__atomic_exchange_n(&sets->is_locked, 1, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(Sets *sets) { __atomic_store_n(&sets->is_locked, 0, __ATOMIC_RELEASE); }

Set join_in_team(Sets *sets, Set a, Set b) EXPORT("join_in_team");
Set join_in_team(Sets *sets, Set a, Set b) {
  if (!a || !b || a == b) return a | b;
  lock(sets);
  Set both = unite(sets, a, b);
  unlock(sets);
  return both;
}

/* For an atomic sum. A constant has a null shadow. */
void join_into(Sets *sets, Set *total, const Set *term) EXPORT("join_into");
void join_into(Sets *sets, Set *total, const Set *term) {
  if (!total || !term) return;
  lock(sets);
  *total = join(sets, *total, *term);
  unlock(sets);
}

/* What a signature takes in where its run cannot be told from others. */
uint64_t novelty(void) EXPORT("novelty");
uint64_t novelty(void) {
  static uint64_t count;
  return __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED);
}
