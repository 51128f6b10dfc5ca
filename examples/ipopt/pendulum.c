/* Swings a pendulum up with a weak motor and the least effort, by Ipopt with exact sparse derivatives.
 *
 *   enzyme-cc -O2 pendulum.c -o pendulum -I/usr/include/coin -lipopt -lm
 */
#include <IpStdCInterface.h>
#include <enzyme/enzyme.h>
#include <enzyme/sparse.h>
#include <math.h>
#include <stdio.h>

/* Each knot has an angle, a speed and a torque. */
enum { STEPS = 200, N = 3 * (STEPS + 1), M = 2 * STEPS };
static const double dt = 10.0 / STEPS, strongest = 0.6;

static double effort(const double *x, void *data) {
  double sum = 0;
  for (int t = 0; t <= STEPS; t++) sum += (t == 0 || t == STEPS ? dt / 2 : dt) * x[3 * t + 2] * x[3 * t + 2];
  return sum;
}

/* The trapezoidal rule. */
static void defects(const double *x, double *g, void *data) {
  for (int t = 0; t < STEPS; t++) {
    const double *a = x + 3 * t, *b = a + 3;
    g[2 * t] = b[0] - a[0] - dt / 2 * (a[1] + b[1]);
    g[2 * t + 1] = b[1] - a[1] - dt / 2 * (a[2] - sin(a[0]) + b[2] - sin(b[0]));
  }
}

static EnzymeSparse *jacobian, *hessian;

/* Ipopt asks first for the structure, and later for values. */
static Bool answer(EnzymeSparse *s, const Number *x, Index *row, Index *column, Number *values) {
  if (values) return enzyme_sparse_evaluate(s, x, NULL, NULL, values) == ENZYME_SPARSE_OK;
  memcpy(row, s->row, s->count * sizeof *row), memcpy(column, s->column, s->count * sizeof *column);
  return TRUE;
}

static Bool eval_f(Index n, Number *x, Bool is_new, Number *f, UserDataPtr data) { return *f = effort(x, NULL), TRUE; }

static Bool eval_g(Index n, Number *x, Bool is_new, Index m, Number *g, UserDataPtr data) {
  return defects(x, g, NULL), TRUE;
}

static Bool eval_grad_f(Index n, Number *x, Bool is_new, Number *gradient, UserDataPtr data) {
  memset(gradient, 0, n * sizeof *gradient);
  __enzyme_autodiff((void *)effort, enzyme_dup, x, gradient, enzyme_const, NULL);
  return TRUE;
}

static Bool eval_jac_g(Index n, Number *x, Bool is_new, Index m, Index count, Index *row, Index *column, Number *values,
                       UserDataPtr data) {
  return answer(jacobian, x, row, column, values);
}

static Bool eval_h(Index n, Number *x, Bool is_new, Number objective, Index m, Number *multipliers, Bool are_new,
                   Index count, Index *row, Index *column, Number *values, UserDataPtr data) {
  if (values) enzyme_sparse_weigh(hessian, objective, multipliers);
  return answer(hessian, x, row, column, values);
}

int main(void) {
  static double x[N], lower[N], upper[N], zeros[M];
  for (int t = 0; t <= STEPS; t++) {
    int is_end = t == 0 || t == STEPS;
    x[3 * t] = M_PI * t / STEPS;
    for (int k = 3 * t; k < 3 * t + 2; k++) lower[k] = is_end ? x[k] : -1e20, upper[k] = is_end ? x[k] : 1e20;
    lower[3 * t + 2] = -strongest, upper[3 * t + 2] = strongest;
  }
  jacobian = enzyme_sparse_jacobian(defects, N, M), hessian = enzyme_sparse_lagrangian(effort, defects, N, M);
  enzyme_sparse_cover(jacobian, x, NULL), enzyme_sparse_cover(hessian, x, NULL);
  printf("Jacobian: %d entries, %d colours\n", jacobian->count, jacobian->column_colours);
  printf("Hessian: %d entries, %d colour\n", hessian->count, hessian->column_colours);

  IpoptProblem problem = CreateIpoptProblem(N, lower, upper, M, zeros, zeros, jacobian->count, hessian->count, 0, eval_f,
                                            eval_g, eval_grad_f, eval_jac_g, eval_h);
  double least;
  int status = IpoptSolve(problem, x, NULL, &least, NULL, NULL, NULL, NULL);

  /* Do the torques really lift it? */
  double angle = 0, speed = 0, h = dt / 1000;
  for (int k = 0; k < 1000 * STEPS; k++) {
    double share = (k % 1000 + 0.5) / 1000, *knot = x + 3 * (k / 1000);
    angle += h / 2 * speed, speed += h * ((1 - share) * knot[2] + share * knot[5] - sin(angle)), angle += h / 2 * speed;
  }
  printf("effort %.3f; a finer simulation ends at %.1f rad\n", least, angle);
  FreeIpoptProblem(problem), enzyme_sparse_free(jacobian), enzyme_sparse_free(hessian);
  return status != Solve_Succeeded;
}
