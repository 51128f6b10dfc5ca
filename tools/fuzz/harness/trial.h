// One program on one scenario.
//
// Forward mode must give the truth's tangents. Reverse mode must satisfy <seeds, J v> = <gradient, v> for random seeds
// on all active memory and the truth's random directions v. Both must leave the primal state of a plain call.
#pragma once

#include <cmath>
#include <cstring>
#include <initializer_list>

#include "inputs.h"
#include "verdict.h"

constexpr int CURVATURE = DIRECTIONS; // a part of a dual number, as each direction is

// The sum over all cells of a stream of seeds times a part of the truth, and for the result, that part alone.
struct Pairing {
  int seeds, part;
  bool counts_result;
};

class Trial {
  const Program &program;
  Inputs inputs;
  DualMemory duals;
  Dual true_result;
  Memory plain, primal, shadows[MAX_WIDTH];
  number plain_result, plain_global[ROW], result[MAX_WIDTH + 1];
  int plain_calls;
  unsigned plain_draws;
  Memory first_shadows[MAX_WIDTH];

  bool has(int flags) const { return program.flags & flags; }
  bool is_second_order() const { return has(OVER_FORWARD | OVER_REVERSE); }

  double direction(int k, int i) const {
    return i == CELLS && !has(SCALAR_IS_ACTIVE) ? 0 : inputs.cell(DIRECTION + k, i);
  }

  static double part_of(const Dual &x, int part) { return part == CURVATURE ? x.curvature : x.tangent[part]; }

  // The count of operations stands for sums of adjoints, which the truth does not see.
  static double tolerance(const Dual &x, int part = 0) {
    double sums = run_of_truth.operations + 16;
    if (part != CURVATURE) return ROUNDING * (4 * x.tangent_noise + sums * (1 + x.bound));
    return 100 * ROUNDING * (sums + run_of_truth.worst_noise) * (1 + x.curvature_bound + x.bound * x.bound);
  }

  static void expect(double got, double want, double tolerance, const char *what, int place = 0,
                     const char *verdict = "wrong") {
    if (!(std::fabs(got - want) <= tolerance)) finish(verdict, "%s %d is %.17g, not %.17g", what, place, got, want);
  }

  // LLVM may fold a call of libm to another last bit, and fuse in one copy of the code only.
  static void expect_value(double got, double want, const Dual &truth, const char *what, int place = 0,
                           const char *verdict = "wrong") {
    expect(got, want, ROUNDING * (4 * truth.noise + 1), what, place, verdict);
  }

  void expect_parts(Memory &got, std::initializer_list<int> parts, const char *what) {
    for (int i = 0; i < CELLS; i++) expect_sum(got.cell(i), duals.cell(i), parts, what, i);
  }

  static void expect_sum(double got, const Dual &truth, std::initializer_list<int> parts, const char *what, int place) {
    double want = 0, allowed = 0;
    for (int part : parts) want += part_of(truth, part), allowed += tolerance(truth, part);
    expect(got, want, allowed, what, place);
  }

  // The product of a gradient with direction k.
  void expect_product(Memory &gradient, double by_scalar, int k, std::initializer_list<Pairing> pairings,
                      const char *what, int place) {
    double got = has(SCALAR_IS_ACTIVE) ? by_scalar * direction(k, CELLS) : 0, want = 0, allowed = 0;
    for (Pairing pairing : pairings) {
      want += pairing.counts_result * part_of(true_result, pairing.part);
      allowed += tolerance(true_result, pairing.part);
    }
    for (int i = 0; i < CELLS; i++) {
      double got_here = gradient.cell(i) * direction(k, i), want_here = 0, allowed_here = 0;
      for (Pairing pairing : pairings) {
        want_here += inputs.cell(pairing.seeds, i) * part_of(duals.cell(i), pairing.part);
        allowed_here += tolerance(duals.cell(i), pairing.part);
      }
      // Untouched cells add the same to both sides.
      if (got_here != want_here) got += got_here, want += want_here, allowed += allowed_here;
    }
    expect(got, want, allowed, what, place);
  }

  void describe(const char *mode) const {
    const Scenario &at = inputs.scenario;
    snprintf(progress->context, sizeof progress->context, "%s, n %d, steps %d, a b out at %d %d %d%s: ", mode, at.n,
             at.steps, at.a, at.b, at.out, has(TWO_NAMES) && at.aliases() ? ", names joined" : "");
  }

  void start(Memory &memory) {
    memory.fill(inputs, VALUES);
    for (int i = 0; i < ROW; i++) global[i] = inputs.random(GLOBALS, i);
    calls = draws = 0;
  }

  void check_primal_state(int width) {
    if (has(RETURNS_PRIMAL) && !is_second_order()) expect_value(result[0], plain_result, true_result, "primal result");
    for (int i = 0; i < CELLS; i++)
      if (has(SCRATCH_IS_NEEDED) || i < SCRATCH || i >= HELD)
        expect_value(primal.cell(i), plain.cell(i), duals.cell(i), "primal cell", i);
    for (int i = 0; i < MATRIX; i++) expect(primal.constants[i], plain.constants[i], 0, "constant", i);
    for (int i = 0; i < ROW; i++) {
      expect(primal.index[i], plain.index[i], 0, "index", i);
      expect_value(global[i], plain_global[i], truth::global[i], "global", i);
    }
    for (int i = 0; i < RECORDS; i++) {
      expect(primal.records[i].tag, plain.records[i].tag, 0, "tag", i);
      expect(primal.records[i].p - primal.floats, plain.records[i].p - plain.floats, 0, "pointer of record", i);
      for (int k = 0; k < width; k++) expect(shadows[k].records[i].tag, plain.records[i].tag, 0, "shadow tag", i);
    }
    expect(calls, plain_calls, 0, "call counter");
    expect(draws, plain_draws, 0, "random state");
  }

  void call(const char *mode, Derivative *derivative, int width, std::initializer_list<int> streams) {
    describe(mode);
    start(primal);
    Arguments lanes[MAX_WIDTH];
    for (int k = 0; k < width; k++) shadows[k].fill(inputs, streams.begin()[k]), lanes[k] = shadows[k].arguments;
    derivative(&primal.arguments, lanes, result);
  }

  void run(const char *mode, Derivative *derivative, int width, std::initializer_list<int> streams) {
    call(mode, derivative, width, streams);
    check_primal_state(width);
  }

  void check_forward() {
    run("forward", program.forward, program.forward_width, {DIRECTION, DIRECTION + 1, DIRECTION + 2});
    for (int k = 0; k < program.forward_width; k++) {
      expect_sum(result[has(RETURNS_PRIMAL) + k], true_result, {k}, "result of lane", k);
      expect_parts(shadows[k], {k}, "tangent of cell");
    }
  }

  void check_gradient(int lane, double by_scalar) {
    for (int k = 0; k < DIRECTIONS; k++)
      expect_product(shadows[lane], by_scalar, k, {{SEEDS + lane, k, true}}, "directional derivative of lane", lane);
  }

  void check_reverse() {
    if (has(SPLIT)) run_split();
    else run("reverse", program.reverse, program.reverse_width, {SEEDS, SEEDS + 1, SEEDS + 2});
    for (int lane = 0; lane < program.reverse_width; lane++) check_gradient(lane, result[has(RETURNS_PRIMAL) + lane]);
  }

  // The reverse half must neither read nor write the primal state, which `between_halves` has spoiled.
  void run_split() {
    call("split", program.reverse, program.reverse_width, {RUBBISH, RUBBISH, RUBBISH});
    for (int i = 0; i < CELLS; i++) expect(primal.cell(i), inputs.cell(RUBBISH, i), 0, "spoiled cell", i);
    for (int i = 0; i < ROW; i++) expect(global[i], inputs.cell(RUBBISH, i), 0, "spoiled global", i);
    expect(calls, plain_calls + 1, 0, "call counter");
    expect(draws, plain_draws + 1, 0, "random state");
  }

  // In second order the shadows are the inner derivative's, and the outer one's of the primal and of that. The
  // results are the inner derivative's, and the outer one's.
  void check_over_forward() {
    if (program.forward_width) {
      run("forward over forward", program.forward, 3, {DIRECTION + 1, DIRECTION, DIRECTION + 2});
      expect_sum(result[1], true_result, {CURVATURE, 2}, "result", 1);
      expect_parts(shadows[1], {0}, "outer tangent of cell");
      expect_parts(shadows[2], {CURVATURE, 2}, "second tangent of cell");
    } else {
      run("reverse over forward", program.reverse, 3, {DIRECTION + 1, SEEDS, SEEDS + 1});
      expect_product(shadows[1], result[1], 0, {{SEEDS, 0, false}, {SEEDS + 1, CURVATURE, true}}, "second derivative", 0);
      expect_product(shadows[2], result[2], 2, {{SEEDS + 1, 2, true}}, "derivative by the tangents", 0);
    }
    expect_sum(result[0], true_result, {1}, "result", 0);
    expect_parts(shadows[0], {1}, "inner tangent of cell");
  }

  void check_over_reverse() {
    if (program.forward_width) {
      run("forward over reverse", program.forward, 3, {SEEDS, DIRECTION, SEEDS + 1});
      expect_parts(shadows[1], {0}, "outer tangent of cell");
      expect_product(shadows[2], result[1], 1, {{SEEDS, CURVATURE, true}, {SEEDS + 1, 1, false}}, "second derivative", 0);
    } else {
      run("reverse over reverse", program.reverse, 3, {SEEDS, SEEDS + 1, DIRECTION + 1});
      expect_parts(shadows[2], {1}, "derivative by the seed of cell");
      expect_product(shadows[1], result[1], 0, {{SEEDS, CURVATURE, true}, {SEEDS + 1, 0, false}}, "second derivative", 0);
    }
    check_gradient(0, result[0]);
  }

  bool is_tame(const Dual &x) const {
    constexpr double LOOSEST = sizeof(number) == sizeof(float) ? 1 : 1e-4;
    return std::fabs(x.value) < 1e4 && tolerance(x, is_second_order() ? CURVATURE : 0) < LOOSEST &&
           ROUNDING * run_of_truth.worst_noise < 1e-2;
  }

public:
  Trial(const Program &program, const Scenario &scenario)
      : program(program), inputs(program.seed, scenario, run_of_truth.ties_count) {}

  // False if rounding could change the answer by enough to hide a fault, or to pass for one.
  bool find_truth(const truth::Program &on_duals) {
    duals.fill(inputs, VALUES);
    for (int i = 0; i <= CELLS; i++) {
      for (int k = 0; k < DIRECTIONS; k++) duals.cell(i).tangent[k] = direction(k, i);
      duals.cell(i).bound = 1;
    }
    for (int i = 0; i < ROW; i++) truth::global[i] = inputs.random(GLOBALS, i);
    truth::calls = truth::draws = 0;
    run_of_truth = {run_of_truth.ties_count};
    describe("truth");
    true_result = on_duals.plain(&duals.arguments);

    bool usable = !run_of_truth.is_doubtful && is_tame(true_result);
    for (int i = 0; i < CELLS; i++) usable &= is_tame(duals.cell(i));
    for (int i = 0; i < ROW; i++) usable &= is_tame(truth::global[i]);
    return usable;
  }

  void run_plain() {
    describe("plain");
    start(plain);
    plain_result = program.plain(&plain.arguments);
    memcpy(plain_global, global, sizeof global);
    plain_calls = calls, plain_draws = draws;
    expect_value(plain_result, true_result.value, true_result, "result", 0, "invalid");
    for (int i = 0; i < CELLS; i++) expect_value(plain.cell(i), duals.cell(i).value, duals.cell(i), "cell", i, "invalid");
  }

  void check() {
    if (!program.forward_width && !program.reverse_width) return;
    if (has(OVER_FORWARD)) return check_over_forward();
    if (has(OVER_REVERSE)) return check_over_reverse();
    if (program.forward_width) check_forward();
    if (program.reverse_width) check_reverse();
  }

  // The first row runs with a third of its inputs changed, and leaves nothing but what the derivative remembers.
  void before_row(int row) {
    start(primal);
    for (int k = 0; k < MAX_WIDTH; k++) row ? shadows[k] = first_shadows[k] : first_shadows[k] = shadows[k];
    for (int i = program.seed % 3; i <= CELLS && !row; i += 3) primal.cell(i) = inputs.cell(RUBBISH, i);
  }

  // Does all that a caller may do between the halves: overwrites primal memory, and fills in the seeds.
  void between_halves() {
    check_primal_state(program.reverse_width);
    primal.fill_cells(inputs, RUBBISH);
    for (number &constant : primal.constants) constant = -constant;
    for (int i = 0; i < ROW; i++) global[i] = inputs.cell(RUBBISH, i), primal.index[i] = 0;
    for (Record &record : primal.records) record.tag++, record.p = nullptr;
    calls++, draws++;
    for (int k = 0; k < program.reverse_width; k++) shadows[k].fill_cells(inputs, SEEDS + k);
  }
};
