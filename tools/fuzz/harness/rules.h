/* Functions with custom rules. Two rules give half the body's slope, so that a rule that is passed over shows. */
#ifdef TRUTH

static real damped(real x) { return with_slope_of(sin(x), 0.5 * sin(x)); }
static real damped_cube(real x) { return with_slope_of(x * x * x, 0.5 * (x * x * x)); }
#define RULED static

#else

/* For `enzyme-opt`, whose input is optimised already. */
#define RULED __attribute__((noinline))
RULED real damped(real x) { return sin(x); }
RULED real damped_cube(real x) { return x * x * x; }

#endif

RULED real ruled_dot(const real *p, const real *q, int n) {
  real total = 0;
  for (int i = 0; i < n; i++) total += p[i] * q[i];
  return total;
}

RULED real ruled_square(const real *p) { return *p * *p; }
RULED void add_square(real *sum, const real *term) { *sum += *term * *term; }

#ifndef TRUTH

struct Pair { real value, tangent; };
struct Taped { void *tape; real value; };

#define FORWARD_RULE(f) void *__enzyme_register_derivative_##f[] = {(void *)f, (void *)f##_forward};
#define REVERSE_RULE(f) void *__enzyme_register_gradient_##f[] = {(void *)f, (void *)f##_augmented, (void *)f##_reverse};

/* Reverse mode transposes this one. */
static struct Pair damped_forward(real x, real dx) { return (struct Pair){sin(x), cos(x) * dx / 2}; }
FORWARD_RULE(damped)

static struct Pair damped_cube_forward(real x, real dx) { return (struct Pair){x * x * x, 3 * x * x * dx / 2}; }
static struct Taped damped_cube_augmented(real x) {
  real *slope = (real *)malloc(sizeof *slope);
  *slope = 3 * x * x / 2;
  return (struct Taped){slope, x * x * x};
}
static real damped_cube_reverse(real x, real seed, void *tape) {
  real slope = *(real *)tape;
  free(tape);
  return slope * seed;
}
FORWARD_RULE(damped_cube)
REVERSE_RULE(damped_cube)

/* These have no tape: they read again what their pointers held at the call. Forward mode uses the bodies. */
static real ruled_dot_augmented(const real *p, real *dp, const real *q, real *dq, int n, int dn) {
  return ruled_dot(p, q, n);
}
static void ruled_dot_reverse(const real *p, real *dp, const real *q, real *dq, int n, int dn, real seed) {
  for (int i = 0; i < n; i++) dp[i] += seed * q[i], dq[i] += seed * p[i];
}
REVERSE_RULE(ruled_dot)

static real ruled_square_augmented(const real *p, real *dp) { return ruled_square(p); }
static void ruled_square_reverse(const real *p, real *dp, real seed) { *dp += 2 * *p * seed; }
REVERSE_RULE(ruled_square)

static void add_square_augmented(real *sum, real *dsum, const real *term, real *dterm) { add_square(sum, term); }
static void add_square_reverse(real *sum, real *dsum, const real *term, real *dterm) { *dterm += 2 * *term * *dsum; }
REVERSE_RULE(add_square)

#endif
