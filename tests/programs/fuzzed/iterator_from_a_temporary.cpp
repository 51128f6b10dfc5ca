// --level=O0 --tape=tuned --arithmetic=native --disable=inline: wrong: forward, n 3, steps 2, a b out at 0 404 808: tangent of cell 1666 is -0.27489526754397486, not -0.28868993449501823
#define CONTAINERS 1
#include "program.h"
#include "objects.h"
#include "solver.h"

static real f1200673(PARAMETERS, struct Solver *solver) {
  real u = (real)0.7, v = (real)0.7;
  {
    solver->next.insert(solver->next.begin() + 1, (real)0.7);
  }
  return (real)0.7;
}
static real plain1200673(const struct Arguments *x) {
  struct Solver solver = open_solver(x);
  real value = f1200673(ARGUMENTS, &solver);
  close_solver(&solver, x);
  return value;
}
DERIVATIVE(forward1200673, struct Solver solver0 = open_solver((d + 0));
    struct Solver solver1 = open_solver((d + 1));
    struct Solver solver = open_solver(x);
    KEEP(2, __enzyme_fwddiff2((void *)f1200673, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &solver, &solver0, &solver1));
    check_shape(&solver0, &solver);
    close_solver(&solver0, (d + 0));
    check_shape(&solver1, &solver);
    close_solver(&solver1, (d + 1));
    close_solver(&solver, x);)
DERIVATIVE(reverse1200673, )

struct Program programs[] = {
  PROGRAM(1200673, 2, 0, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
