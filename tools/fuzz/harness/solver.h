/* An argument whose blocks are grown, replaced or swapped.
 *
 * A solver is filled from two rows of `w` before the call, and afterwards the rows get what its fields then start
 * with. Primal and shadows are treated alike, so seeds and gradients go by the names of the fields.
 */
#ifdef CONTAINERS

typedef Reals Field;
#define VALUES(field) (field).data()
#define COUNT(field) (int)(field).size()
static inline Field new_field(int count) { return Field(count); }
static inline void free_field(Field *) {}

#else

typedef struct Vector Field;
#define VALUES(field) (field).values
#define COUNT(field) (field).count
static inline Field new_field(int count) { return (Field){(real *)calloc(count, sizeof(real)), count}; }
static inline void free_field(Field *field) { free(field->values); }

#endif

struct Solver {
  Field u, next;
};

struct Given {
  const real *u, *next;
};

static inline struct Solver open_solver(const struct Arguments *x) {
  struct Solver solver = {new_field(x->n + 4), new_field(x->n + 4)};
  memcpy(VALUES(solver.u), x->w + MOVING_ROWS, (x->n + 4) * sizeof(real));
  memcpy(VALUES(solver.next), x->w + MOVING_ROWS + ROW, (x->n + 4) * sizeof(real));
  return solver;
}

static inline void close_solver(struct Solver *solver, const struct Arguments *x) {
  memcpy(x->w + MOVING_ROWS, VALUES(solver->u), (x->n + 4) * sizeof(real));
  memcpy(x->w + MOVING_ROWS + ROW, VALUES(solver->next), (x->n + 4) * sizeof(real));
  free_field(&solver->u), free_field(&solver->next);
}

#ifndef TRUTH

#include <malloc.h>

static inline int fits(Field *shadow, Field *primal) {
  return COUNT(*shadow) == COUNT(*primal) && VALUES(*shadow) != VALUES(*primal) &&
         malloc_usable_size(VALUES(*shadow)) >= COUNT(*primal) * sizeof(real);
}

static inline void check_shape(struct Solver *shadow, struct Solver *primal) {
  if (!fits(&shadow->u, &primal->u) || !fits(&shadow->next, &primal->next)) complain("the shadow does not fit");
}

/* For a gradient, where the blocks that the caller gave still exist. */
static inline void check_given(struct Solver *shadow, struct Given given) {
  size_t size = COUNT(shadow->u) * sizeof(real);
  if (memcmp(given.u, VALUES(shadow->u), size) || memcmp(given.next, VALUES(shadow->next), size))
    complain("the gradient is not behind the pointer that was given");
}

#endif
