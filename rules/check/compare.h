/* Compares w·(J v) from the derivative with finite differences, for a random direction v in one argument at a time and
 * random weights w on the outputs. Every evaluation is a child process, so each starts from the same state.
 *
 * The derivative also runs once without seeds, and that result is subtracted. It cancels what the caller left in
 * shadows that the trace did not find.
 */
typedef struct {
  Real longest, usual, tolerance;
  int steps;
} Precision;

static const Precision NARROW = {0x1p-4, 0x1p-8, 5e-4, 7}, WIDE = {0x1p-6, 0x1p-18, 1e-7, MOST_STEPS};
static uint64_t random_state;
static long patience;

/* From a half to one in size, with few bits, so that a step along it is exact. */
static Real random_factor(void) {
  random_state = random_state * 6364136223846793005 + 1442695040888963407;
  return (random_state >> 63 ? -1 : 1) * (Real)(64 + (random_state >> 50 & 63)) / 128;
}

static Real power_of_two_below(Real value) {
  union { double number; uint64_t bits; } power = {value};
  power.bits &= 0x7ffULL << 52;
  return power.number;
}

static Real rounding_of(Kind kind) { return kind == SINGLE || shared->is_narrow ? 0x1p-24 : 0x1p-53; }

static void evaluate(Real step) {
  if (step) EACH_CELL(cell) if (cell->direction) put(cell->primal, cell->kind, cell->before + step * cell->direction);
  (deciding ? site->traced : site->primal)(packed);
  EACH_CELL(cell) *(step > 0 ? &cell->above : step < 0 ? &cell->below : &cell->after) = get(cell->primal, cell->kind);
}

/* Without seeds, the gradient of an input starts at one, which shows a rule that assigns where it should add. */
static void differentiate(Real seeded) {
  EACH_CELL(cell) {
    Real unseeded = !site->forward && !cell->is_output;
    put(cell->shadow, cell->kind, !seeded ? unseeded : site->forward ? cell->direction : cell->weight);
  }
  site->derivative(packed);
  EACH_CELL(cell) {
    Real result = get(cell->shadow, cell->kind);
    if (seeded) cell->seeded = result;
    else cell->unseeded = is_finite(result) ? result - (!site->forward && !cell->is_output) : 0;
  }
}

static _Bool evaluate_around(Real step) { return in_child(evaluate, step, patience) && in_child(evaluate, -step, patience); }

static Slopes slopes_of_last(Real step) {
  Slopes sum = {0};
  EACH_CELL(cell) {
    if (!cell->weight) continue;
    sum.left += cell->weight * (cell->after - cell->below) / step;
    sum.right += cell->weight * (cell->above - cell->after) / step;
    if (cell->above != cell->below || cell->seeded || !site->forward)
      sum.noise += magnitude(cell->weight * cell->after) * rounding_of(cell->kind) / step;
  }
  return sum;
}

static void evaluate_held(Real step) {
  deciding = step ? HELD : RECORDING;
  start_trace();
  evaluate(step);
}

/* The slopes if each comparison came out as it does at the point itself. Those that would not are noted. */
static Slopes held_slopes(Real step) {
  memset(shared->partings, 0, sizeof shared->partings);
  /* A trace is slow, and a loop that is held to its count does end. */
  long seconds = 100 * patience;
  _Bool ended = in_child(evaluate_held, 0, seconds) && in_child(evaluate_held, step, seconds) && in_child(evaluate_held, -step, seconds);
  Slopes slopes = ended ? slopes_of_last(step) : (Slopes){__builtin_nanl(""), __builtin_nanl("")};
  in_child(evaluate, 0, 0);
  return slopes;
}

/* Whether branches, and nothing else, make the `usual` differences depart from the derivative. */
static _Bool is_shortcut(Finding finding, Real derivative, Real terms, Slopes usual, Precision precision) {
  Real gap = magnitude(derivative - central(usual));
  /* Steps that are short enough stay behind a threshold and agree. So they do beside a kink, which is no news. */
  if (finding == AGREES && !(bend(usual) < gap / 100 && gap > 1e-3 * terms + 8 * usual.noise)) return 0;
  Slopes held = held_slopes(precision.usual);
  Real left = magnitude(derivative - central(held));
  return finding != KINK && shared->partings[0] && left < gap / 8 && left <= precision.tolerance * (terms + gap) + 8 * held.noise;
}

/* Each input moves in proportion to its size, or to `least` if that is more. Returns how many move. */
static int64_t choose_direction(int argument, Real least) {
  int64_t count = 0;
  EACH_CELL(cell) {
    Real size = cell->is_input ? power_of_two_below(cell->before) : 0;
    _Bool moves = cell->argument == argument && is_finite(cell->before);
    cell->direction = moves ? random_factor() * larger(size ? size : 1, least) : 0;
    count += moves;
  }
  return count;
}

/* Each output counts alike, however large. Returns how many there are. */
static int64_t choose_weights(Real step, _Bool evaluated) {
  int64_t count = 0;
  Real heaviest = 0;
  EACH_CELL(cell) {
    Real slope = evaluated ? magnitude(cell->above - cell->below) / step : 0;
    Real size = (is_finite(slope) ? slope : 0) + magnitude(cell->after);
    _Bool counts = cell->is_output && is_finite(cell->after);
    cell->weight = counts ? 1 / larger(power_of_two_below(size ? size : 1), 0x1p-1000) : 0;
    heaviest = larger(heaviest, cell->weight);
    count += counts;
  }
  EACH_CELL(cell) {
    /* Narrow seeds must not underflow, and one that is nearly zero must not silence the others. */
    if (cell->weight) cell->weight = larger(cell->weight / heaviest, 0x1p-40) * (count > 1 ? random_factor() : 1);
  }
  return count;
}

static void report_failed_derivative(void) {
  if (shared->refused_call)
    say(UNRUNNABLE, "the derivative of `%s` makes system call %ld, which cannot be repeated safely", site->function,
        shared->refused_call - 1);
  else if (shared->stray_argument)
    say(MISMATCH, "the shadow of %s of `%s` lacks a block: the float at %p has its shadow at %p, which is not memory",
        site->arguments[shared->stray_argument - 1].name, site->function, shared->stray_primal, shared->stray_shadow);
  else say(UNRUNNABLE, "the derivative of `%s` stops or crashes, though the function does not", site->function);
}

static void report(Verdict verdict, int argument, Real derivative, Real unseeded, Real unit, _Bool is_partial) {
  char subject[512], lanes[32] = "", aside[96] = "", places[1024] = "";
  list_partings(places, sizeof places);
  const char *parting = *places ? ": the two sides part at " : "";
  if (unseeded) snprintf(aside, sizeof aside, " (less the %.6g that it gives whatever the seeds)", (double)(unseeded / unit));
  if (site->width > 1) snprintf(lanes, sizeof lanes, ", lane %ld", (long)lane);
  snprintf(subject, sizeof subject, "%s of `%s`%s", site->arguments[argument].name, site->function, lanes);
  Slopes at = verdict.best;
  double ours = derivative / unit + 0.0, theirs = central(at) / unit + 0.0;
  double left = (unit < 0 ? at.right : at.left) / unit + 0.0, right = (unit < 0 ? at.left : at.right) / unit + 0.0;
  const char *how = is_partial ? "" : " along a random direction";
  if (verdict.finding == MISMATCH)
    say(MISMATCH, "%s: the derivative%s is %.9g%s, but finite differences give %.9g\n"
        "help: look at the custom rules and inactive declarations that it reaches, and at the shapes of its shadows",
        subject, how, ours, aside, theirs);
  else if (verdict.finding == SHORTCUT)
    say(SHORTCUT, "%s: the derivative%s is %.9g, but finite differences give %.9g, since they go the other way at the "
        "branch at %s\nhelp: the derivative is that of the code that ran, so make the shortcut right to first order, as with a series",
        subject, how, ours, theirs, places);
  else if (verdict.finding == KINK)
    say(KINK, "%s is at a kink, a jump or the edge of the domain: the slopes%s are %.6g and %.6g, and the derivative is %.6g%s%s",
        subject, how, left, right, ours, parting, places);
  else if (verdict.finding == SCALE)
    say(SCALE, "%s is badly scaled, or near a jump: finite differences%s cannot confirm the derivative %.6g%s%s",
        subject, how, ours, parting, places);
  else shared->compared++;
}

/* Returns whether the comparison should be made again with longer steps. */
static _Bool compare(int argument, Real least) {
  int64_t inputs = choose_direction(argument, least);
  if (!inputs) return 0;
  Precision precision = shared->is_narrow ? NARROW : WIDE;
  EACH_CELL(cell) if (cell->kind == SINGLE && (cell->direction || cell->is_output)) precision = NARROW;
  _Bool evaluated = evaluate_around(precision.usual);
  if (!evaluated && last_seconds > patience / 2.0)
    return say(UNRUNNABLE, "`%s` does not end at inputs near these", site->function), 0;
  int64_t outputs = choose_weights(precision.usual, evaluated);
  if (!outputs) return 0;
  if (!in_child(differentiate, 1, 0)) return report_failed_derivative(), 0;

  Real derivative = 0, terms = 0, unseeded = 0, unit = 1;
  EACH_CELL(cell) {
    Real factor = site->forward ? cell->weight : cell->direction;
    if (inputs == 1 && cell->direction) unit = cell->direction;
    if (!factor) continue;
    derivative += factor * (cell->seeded - cell->unseeded);
    unseeded += factor * cell->unseeded;
    terms += magnitude(factor) * (magnitude(cell->seeded) + magnitude(cell->unseeded));
  }
  Verdict verdict = {AGREES};
  if (!evaluated || !is_close(derivative, slopes_of_last(precision.usual), precision.tolerance)) {
    Slopes steps[MOST_STEPS], failed = {__builtin_nanl(""), __builtin_nanl("")};
    Slopes usual = evaluated ? slopes_of_last(precision.usual) : failed;
    Real power = precision.longest;
    for (int k = 0; k < precision.steps; k++, power /= 4) {
      /* A function that rounds its result could give equal differences at steps that are exact multiples. */
      Real step = precision.steps == MOST_STEPS ? power * (32 - k) / 32 : power;
      steps[k] = evaluate_around(step) ? slopes_of_last(step) : failed;
    }
    verdict = judge(derivative, is_finite(terms) ? terms : 0, steps, precision.steps, precision.tolerance);
    if (is_shortcut(verdict.finding, derivative, terms, usual, precision)) verdict = (Verdict){SHORTCUT, usual};
  }
  if (verdict.finding == SCALE && !least) return 1;
  report(verdict, argument, derivative, unseeded, unit, inputs == 1 && outputs == 1);
  return 0;
}

static void report_failed_function(const char *otherwise) {
  if (shared->refused_call)
    say(UNRUNNABLE, "`%s` makes system call %ld, which cannot be repeated safely", site->function, shared->refused_call - 1);
  else say(UNRUNNABLE, "`%s` %s", site->function, otherwise);
}

/* What a shortcut for a zero leaves alone at the point itself is written nearby, and so has a seed. */
static void find_more_outputs(Real step) {
  EACH_CELL(cell) {
    if (cell->is_input && is_finite(cell->before)) put(cell->primal, cell->kind, cell->before + step * random_factor());
    cell->below = get(cell->primal, cell->kind);
  }
  site->primal(packed);
  EACH_CELL(cell) cell->is_output |= is_finite(cell->below) && get(cell->primal, cell->kind) != cell->below;
}

static void check_lane(void) {
  shared->count = shared->stray_argument = shared->refused_call = 0;
  if (!in_child(find_cells, 0, 0)) return report_failed_function("throws, exits or crashes, or keeps pointers where they cannot be traced");
  if (found(MISMATCH)) return;
  uintptr_t last_primal = 1, last_shadow = 1;
  EACH_CELL(cell) {
    make_writable(cell->primal, size_of(cell->kind), &last_primal);
    make_writable(cell->shadow, size_of(cell->kind), &last_shadow);
    cell->before = get(cell->primal, cell->kind);
  }
  if (!in_child(evaluate, 0, 0)) return report_failed_function("throws, exits or crashes");
  patience = 1 + 20 * last_seconds; /* a loop may not end at a neighbouring input */
  /* A library may have written it, unseen. */
  EACH_CELL(cell) cell->is_output |= is_finite(cell->after) && cell->after != cell->before;
  if (!site->forward) in_child(find_more_outputs, NARROW.usual, patience);
  if (!in_child(differentiate, 0, 0)) return report_failed_derivative();
  for (int k = 0; k < site->count && !found(MISMATCH); k++)
    if (!site->arguments[k].is_result && compare(k, 0)) compare(k, 1);
}
