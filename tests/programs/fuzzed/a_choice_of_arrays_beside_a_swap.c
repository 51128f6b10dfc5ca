// --level=O2 --tape=tuned --arithmetic=strict
// A load from a swapped block or from another array took the other array for the block's far end.
#include "program.h"
#include "solver.h"

static real f504314(PARAMETERS, struct Solver *solver) {
  real u = (real)0, v = (real)0;
  for (int i0 = 0; i0 < n; i0++) VALUES(solver->next)[i0] = (cos(VALUES(solver->u)[i0]) - 0.3 * (b[i0] < u ? w[i0] : VALUES(solver->u)[i0 + 1]));
  {
    Field swap = solver->u;
    solver->u = solver->next;
    solver->next = swap;
  }
  for (int i1 = 0; i1 < n; i1++) v += 0.2 * (0.7 * VALUES(solver->u)[i1] + 0.2 * (a[i1] < b[i1 / 2] ? c[i1] : b[i1]));
  v += 0.2 * sin(VALUES(solver->u)[COUNT(solver->u) - 1] + (b[3] * b[0]));
  return (u + v);
}
static real plain504314(const struct Arguments *x) {
  struct Solver solver = open_solver(x);
  real value = f504314(ARGUMENTS, &solver);
  close_solver(&solver, x);
  return value;
}
DERIVATIVE(forward504314, )
DERIVATIVE(reverse504314, struct Solver solver0 = open_solver((d + 0));
    struct Given given0 = {VALUES(solver0.u), VALUES(solver0.next)};
    struct Solver solver1 = open_solver((d + 1));
    struct Given given1 = {VALUES(solver1.u), VALUES(solver1.next)};
    struct Solver solver2 = open_solver((d + 2));
    struct Given given2 = {VALUES(solver2.u), VALUES(solver2.next)};
    struct Solver solver = open_solver(x);
    KEEP(4, __enzyme_autodiff4((void *)f504314, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &solver, &solver0, &solver1, &solver2,
    enzyme_primal_return));
    check_given(&solver0, given0);
    check_given(&solver1, given1);
    check_given(&solver2, given2);
    check_shape(&solver0, &solver);
    close_solver(&solver0, (d + 0));
    check_shape(&solver1, &solver);
    close_solver(&solver1, (d + 1));
    check_shape(&solver2, &solver);
    close_solver(&solver2, (d + 2));
    close_solver(&solver, x);)

struct Program programs[] = {
  PROGRAM(504314, 0, 3, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
