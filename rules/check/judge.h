/* Tells a wrong derivative from a kink or a bad scale, given finite differences at steps that shrink by four.
 *
 * In doubt the answer is "cannot tell". A false alarm would teach users to ignore the true ones.
 */
enum { MOST_STEPS = 18 };

typedef struct {
  Real left, right; /* one-sided slopes; not finite if the function failed there */
  Real noise;       /* what rounding the outputs alone does to them */
} Slopes;

typedef struct {
  Finding finding;
  Slopes best;
} Verdict;

static Real central(Slopes slopes) { return (slopes.left + slopes.right) / 2; }
static Real bend(Slopes slopes) { return magnitude(slopes.right - slopes.left); }
static _Bool is_flat(Slopes slopes) { return slopes.left == 0 && slopes.right == 0; }

static _Bool is_close(Real derivative, Slopes slopes, Real tolerance) {
  return is_finite(derivative) && magnitude(derivative - central(slopes)) <= tolerance * magnitude(derivative);
}

/* How far the difference at step `k` can be trusted, by its neighbours. Not finite if one of them failed. */
static Real error_at(const Slopes *steps, int k) {
  Real here = central(steps[k]), error = magnitude(here - central(steps[k + 1])) + steps[k].noise;
  return k ? error + magnitude(here - central(steps[k - 1])) : error;
}

/* Where the function is smooth, the one-sided slopes draw together as the step shrinks. */
static _Bool has_kink(const Slopes *steps, int k, Real gap) {
  return bend(steps[k + 1]) > bend(steps[k]) / 2 && bend(steps[k + 1]) > 8 * steps[k + 1].noise &&
         bend(steps[k + 1]) > gap / 1000;
}

/* `terms` is the size of the derivative before its terms cancel. */
static Verdict judge(Real derivative, Real terms, const Slopes *steps, int count, Real tolerance) {
  int best = -1;
  _Bool moved = 0;
  for (int k = 0; k + 1 < count; k++) {
    if (is_close(derivative, steps[k], tolerance)) return (Verdict){AGREES, steps[k]};
    /* Below the resolution of the function's own arithmetic, nothing moves. */
    if (moved && derivative != 0 && is_flat(steps[k])) break;
    moved |= !is_flat(steps[k]);
    if (is_finite(error_at(steps, k)) && (best < 0 || error_at(steps, k) < error_at(steps, best))) best = k;
  }
  if (best < 0) return (Verdict){KINK, steps[count - 1]};
  Slopes at = steps[best];
  Real error = error_at(steps, best), gap = magnitude(derivative - central(at));
  Real size = larger(larger(bend(steps[0]), magnitude(central(steps[0]))), larger(terms, magnitude(central(at))));
  if (has_kink(steps, best, is_finite(gap) ? gap : 0) && bend(at) > tolerance * size) return (Verdict){KINK, at};
  if (gap <= 8 * error + tolerance * terms) {
    _Bool is_sharp = error <= size * larger(1e-3, 20 * tolerance) || (derivative == 0 && is_flat(at));
    return (Verdict){is_sharp ? AGREES : SCALE, at};
  }
  for (int k = 0; k + 1 < count; k++) {
    Real distance = magnitude(derivative - central(steps[k]));
    /* Short steps miss what is computed in a narrower type; long ones miss a fast ripple. */
    if (k < best && is_close(derivative, steps[k], 1e-3) && distance <= 4 * error_at(steps, k))
      return (Verdict){AGREES, steps[k]};
    if (k > best && distance < gap / 4 && gap > 1000 * steps[k].noise && !is_flat(steps[k])) return (Verdict){SCALE, at};
  }
  /* Differences that never settle say nothing. Near zero, only the way they shrink tells. */
  _Bool is_smooth = 1;
  for (int k = best + 1; k < count; k++) is_smooth &= bend(steps[k]) <= bend(at) / 2 + 1000 * steps[k].noise;
  _Bool settled = error <= magnitude(central(at)) / 50 || (is_smooth && !(error > magnitude(derivative) / 50));
  return (Verdict){settled ? MISMATCH : SCALE, at};
}
