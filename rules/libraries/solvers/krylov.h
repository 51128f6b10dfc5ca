/* A solve that needs only products with the matrix: BiCGStab(2), restarted on the true residual.
 *
 * Its recurrences are short, and it copes with the nearly imaginary spectra of waves and convection. The user's own
 * solver is tried first, and then serves as a preconditioner, so one that is inexact or wrong costs only time.
 */

typedef struct {
  System *system;
  int transposed;
  long products_left;
  double *shadow, *r[3], *u[3], *step, *spare;
} Krylov;

/* Replaces v by the user's solution for it, if there is such a solver. */
SHARED void precondition(Krylov *k, double *v) {
  System *s = k->system;
  if (!s->site.apply) return;
  narrow(s->point.n, s->site.size, v, s->point.spare);
  s->site.apply(s->factors, k->transposed, s->point.spare);
  widen(s->point.n, s->site.size, s->point.spare, v);
}

SHARED void advance(Krylov *k, const double *from, double *to) {
  if (k->system->site.apply) {
    memcpy(to, from, k->system->point.n * sizeof *to);
    precondition(k, to);
    from = to;
  }
  multiply(k->system, k->transposed, from, to);
  k->products_left--;
}

/* Finds the `step` whose product is the residual `r[0]`, to within `goal`. A breakdown ends it early. */
SHARED void iterate(Krylov *k, double goal) {
  long n = k->system->point.n;
  double **r = k->r, **u = k->u, rho = 1, alpha = 0, omega = 1;
  memset(u[0], 0, n * sizeof(double)), memset(k->step, 0, n * sizeof(double));
  scatter(n, k->shadow, k->products_left);
  while (k->products_left > 0) {
    rho *= -omega;
    for (int j = 0; j < 2; j++) {
      double next = dot(n, r[j], k->shadow), beta = alpha * next / rho;
      rho = next;
      for (int i = 0; i <= j; i++)
        for (long e = 0; e < n; e++) u[i][e] = r[i][e] - beta * u[i][e];
      advance(k, u[j], u[j + 1]);
      if (!__builtin_isfinite(alpha = rho / dot(n, u[j + 1], k->shadow))) return;
      for (int i = 0; i <= j; i++) add_times(n, -alpha, u[i + 1], r[i]);
      add_times(n, alpha, u[0], k->step);
      if (!(norm(n, r[0]) > goal)) return;
      advance(k, r[j], r[j + 1]);
    }
    /* The polynomial of degree 2 that leaves the least residual. */
    double r11 = dot(n, r[1], r[1]), r01 = dot(n, r[0], r[1]), r12 = dot(n, r[1], r[2]);
    omega = (dot(n, r[0], r[2]) - r01 * r12 / r11) / (dot(n, r[2], r[2]) - r12 * r12 / r11);
    if (!__builtin_isfinite(omega)) omega = 0;
    double gamma = (r01 - omega * r12) / r11;
    if (!__builtin_isfinite(gamma)) return;
    add_times(n, gamma, r[0], k->step), add_times(n, omega, r[1], k->step);
    add_times(n, -gamma, r[1], r[0]), add_times(n, -omega, r[2], r[0]);
    add_times(n, -gamma, u[1], u[0]), add_times(n, -omega, u[2], u[0]);
  }
}

/* Replaces b, of length 1, by its solution, and returns the length of the residual that is left. It stops at `goal`,
 * or where rounding or a singular matrix allows no more progress. */
SHARED double solve_by_products(System *s, int transposed, double *b, double goal, long products) {
  enum { VECTORS = 10, PATIENCE = 2 };
  long n = s->point.n, bytes = n * sizeof(double);
  double *all = workspace(VECTORS * bytes), *best = all + 9 * n, left = 1;
  Krylov k = {s, transposed, products, all, {all + n, all + 2 * n, all + 3 * n}, {all + 4 * n, all + 5 * n, all + 6 * n},
              all + 7 * n, all + 8 * n};
  double *residual = memcpy(k.spare, b, bytes);
  for (int tries_user = !!s->site.apply, failures = 0; left > goal && failures < PATIENCE && k.products_left > 0;) {
    memcpy(tries_user ? k.step : k.r[0], residual, bytes);
    if (!tries_user) iterate(&k, goal / 2);
    precondition(&k, k.step);
    add_times(n, 1, best, k.step);
    multiply(s, transposed, k.step, k.r[0]);
    for (long i = 0; i < n; i++) k.r[0][i] = b[i] - k.r[0][i];
    double now = norm(n, k.r[0]);
    /* A residual that is small and will not halve is rounding. */
    if (!(now < left / 2)) failures += left <= accepted(s) ? PATIENCE : !tries_user;
    tries_user &= now < left / 100;
    if (now < left) left = now, memcpy(best, k.step, bytes), memcpy(residual, k.r[0], bytes);
  }
  memcpy(b, best, bytes);
  free(all);
  return left;
}
