// Runs each program on several inputs, and prints a line for each: its seed, a verdict, and what went wrong.
//
// Forward mode must give the truth's tangents. Reverse mode must satisfy <seeds, J v> = <gradient, v> for random seeds
// on all active memory and the truth's random directions v. Both must leave the primal state of a plain call.
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "dual.h"

namespace tested {
using real = double;
extern "C" {
#include "state.h"
}
}
namespace truth {
using real = Dual;
#include "state.h"
}
using namespace tested;

// Where a, b and out start in one buffer. Scratch and what records point to follow them, and never overlap.
struct Scenario {
  int n, steps, a, b, out;
  bool aliases() const { return b - a != MATRIX || out - b != MATRIX; }
};
constexpr int APART = MATRIX, SCRATCH = 3 * MATRIX, HELD = 4 * MATRIX, FLOATS = HELD + ROW + RECORDS;
constexpr int CELLS = FLOATS + 3 * RECORDS;
constexpr Scenario SCENARIOS[] = {
    {3, 2, 0, APART, 2 * APART}, {4, 3, 0, APART, 2 * APART}, {0, 1, 0, APART, 2 * APART},
    {1, 0, 0, APART, 2 * APART}, {2, 5, 0, APART, 2 * APART}, {7, MAX_STEPS, 0, APART, 2 * APART},
    {MAX_N - 1, 2, 0, APART, 2 * APART},
    {5, 2, 0, 0, 0}, {4, 2, 0, 0, 2 * APART}, {6, 3, 0, APART, 1}, {5, 1, 2, APART, 0}, {MAX_N, 1, 3, 0, 9},
    {4, 4, 0, 4, 15},
};

// A number in [-1, 1) that depends only on its place.
static double noise(int stream, int place) {
  unsigned long z = (stream * 100003ul + place + 1) * 0x9e3779b97f4a7c15ul;
  z = (z ^ z >> 31) * 0xd6e8feb86659fd93ul;
  return (z ^ z >> 29) / 0x1p63 - 1;
}
enum { VALUES, CONSTANTS, GLOBALS, DIRECTION, SEEDS = DIRECTION + DIRECTIONS, STREAMS = SEEDS + MAX_WIDTH };

template <class Real, class Record, class Arguments> struct MemoryOf {
  Real floats[FLOATS], constants[MATRIX];
  Record records[RECORDS];
  int index[ROW];
  Arguments arguments;

  // Every active float has a number, and the scalar argument comes last.
  Real &cell(int i) {
    if (i < FLOATS) return floats[i];
    if (i == CELLS) return arguments.s;
    Record &record = records[(i - FLOATS) / 3];
    return (i - FLOATS) % 3 == 2 ? record.u : record.v[(i - FLOATS) % 3];
  }

  void fill(const Scenario &scenario, int streams, int stream) {
    arguments = {floats + scenario.a, floats + scenario.b, floats + scenario.out, floats + SCRATCH, records, 0,
                 constants, index, scenario.n, scenario.steps};
    for (int i = 0; i < RECORDS; i++) records[i].tag = i, records[i].p = floats + HELD + i;
    for (int i = 0; i <= CELLS; i++) cell(i) = noise(streams + stream, i);
    for (int i = 0; i < MATRIX; i++) constants[i] = noise(streams + CONSTANTS, i);
    for (int i = 0; i < ROW; i++) index[i] = (noise(streams + CONSTANTS, MATRIX + i) + 1) / 2 * (scenario.n + 2);
  }
};
using Memory = MemoryOf<double, Record, Arguments>;

static char context[100];

[[noreturn]] static void finish(const Program &program, const char *verdict, const char *format = "", ...) {
  va_list values;
  va_start(values, format);
  printf("%d %s %s", program.seed, verdict, *format ? context : "");
  vprintf(format, values);
  puts("");
  exit(0);
}

// One program on one scenario.
class Trial {
  const Program &program;
  const Scenario &scenario;
  int streams;
  MemoryOf<Dual, truth::Record, truth::Arguments> duals;
  Dual true_result;
  Memory plain, primal, shadows[MAX_WIDTH];
  double plain_result, plain_global[ROW], result[MAX_WIDTH + 1];
  int plain_calls;
  unsigned plain_draws;

  bool has(int flag) const { return program.flags & flag; }
  double direction(int k, int i) const { return i == CELLS && !has(SCALAR_IS_ACTIVE) ? 0 : noise(streams + DIRECTION + k, i); }

  void expect(double got, double want, double tolerance, const char *what, int place = 0, const char *verdict = "wrong") {
    if (!(std::fabs(got - want) <= tolerance)) finish(program, verdict, "%s %d is %.17g, not %.17g", what, place, got, want);
  }

  // Sums may be reordered, and a difference then grows as a tangent does.
  void expect_value(double got, double want, const Dual &truth, const char *what, int place = 0) {
    expect(got, want, 1e-12 * (1 + std::fabs(want) + truth.bound), what, place);
  }

  void start(Memory &memory) {
    memory.fill(scenario, streams, VALUES);
    for (int i = 0; i < ROW; i++) global[i] = noise(streams + GLOBALS, i);
    calls = draws = 0;
  }

  void run(const char *mode, Derivative *derivative, int width, int stream) {
    snprintf(context, sizeof context, "%s, n %d, steps %d, a b out at %d %d %d: ", mode, scenario.n, scenario.steps,
             scenario.a, scenario.b, scenario.out);
    start(primal);
    Arguments lanes[MAX_WIDTH];
    for (int k = 0; k < width; k++) shadows[k].fill(scenario, streams, stream + k), lanes[k] = shadows[k].arguments;
    derivative(&primal.arguments, lanes, result);

    if (has(RETURNS_PRIMAL)) expect_value(result[0], plain_result, true_result, "primal result");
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

public:
  Trial(const Program &program, const Scenario &scenario)
      : program(program), scenario(scenario), streams((program.seed % 1000 * 20 + (&scenario - SCENARIOS)) * STREAMS) {}

  // False if rounding could change the answer by enough to hide a fault, or to pass for one.
  bool find_truth(const truth::Program &on_duals) {
    duals.fill(scenario, streams, VALUES);
    for (int i = 0; i <= CELLS; i++) {
      for (int k = 0; k < DIRECTIONS; k++) duals.cell(i).tangent[k] = direction(k, i);
      duals.cell(i).bound = 1;
    }
    for (int i = 0; i < ROW; i++) truth::global[i] = noise(streams + GLOBALS, i);
    truth::calls = truth::draws = met_a_kink = false;
    true_result = on_duals.plain(&duals.arguments);

    auto is_tame = [](const Dual &x) { return std::fabs(x.value) < 1e4 && x.bound < 1e5; };
    bool usable = !met_a_kink && is_tame(true_result);
    for (int i = 0; i < CELLS; i++) usable &= is_tame(duals.cell(i));
    for (int i = 0; i < ROW; i++) usable &= is_tame(truth::global[i]);
    return usable;
  }

  void run_plain() {
    snprintf(context, sizeof context, "plain, n %d: ", scenario.n);
    start(plain);
    plain_result = program.plain(&plain.arguments);
    memcpy(plain_global, global, sizeof global);
    plain_calls = calls, plain_draws = draws;
    expect(plain_result, true_result.value, 1e-9 * (1 + true_result.bound), "result", 0, "invalid");
  }

  void check_forward() {
    run("forward", program.forward, program.forward_width, DIRECTION);
    for (int k = 0; k < program.forward_width; k++) {
      expect(result[has(RETURNS_PRIMAL) + k], true_result.tangent[k], 1e-11 * (1 + true_result.bound), "result of lane", k);
      for (int i = 0; i < CELLS; i++)
        expect(shadows[k].cell(i), duals.cell(i).tangent[k], 1e-11 * (1 + duals.cell(i).bound), "tangent of cell", i);
    }
  }

  void check_reverse() {
    run("reverse", program.reverse, program.reverse_width, SEEDS);
    for (int lane = 0; lane < program.reverse_width; lane++)
      for (int k = 0; k < DIRECTIONS; k++) {
        double want = true_result.tangent[k], bound = true_result.bound;
        double got = has(SCALAR_IS_ACTIVE) ? result[has(RETURNS_PRIMAL) + lane] * direction(k, CELLS) : 0;
        for (int i = 0; i < CELLS; i++) {
          // Untouched cells add the same to both sides.
          double seed = noise(streams + SEEDS + lane, i), along = direction(k, i);
          if (shadows[lane].cell(i) == seed && duals.cell(i).tangent[k] == along) continue;
          want += seed * duals.cell(i).tangent[k], bound += duals.cell(i).bound;
          got += shadows[lane].cell(i) * along;
        }
        expect(got, want, 1e-11 * (1 + bound), "directional derivative of lane", lane);
      }
  }

  void check() {
    if (program.forward_width) check_forward();
    if (program.reverse_width) check_reverse();
  }

  // The first calls may fill an arena and malloc's caches; later ones must not take more.
  void check_for_leaks() {
    size_t in_use[3];
    for (size_t &bytes : in_use) {
      for (int repeat = 0; repeat < 2; repeat++) check();
      bytes = mallinfo2().uordblks + mallinfo2().hblkhd;
    }
    if (in_use[0] < in_use[1] && in_use[1] < in_use[2])
      finish(program, "leaks", "%zu bytes in two calls", in_use[2] - in_use[1]);
  }
};

static void examine(const Program &program, const truth::Program &on_duals) {
  int telling = 0;
  for (const Scenario &scenario : SCENARIOS) {
    Trial trial(program, scenario);
    if ((scenario.aliases() && !(program.flags & MAY_ALIAS)) || !trial.find_truth(on_duals)) continue;
    trial.run_plain();
    trial.check();
    if (scenario.n > 1 && telling++ < 2) trial.check_for_leaks();
  }
  finish(program, telling ? "right" : "unusable");
}

int main() {
  for (int i = 0; programs[i].plain; i++) {
    fflush(stdout);
    if (fork() == 0) {
      rlimit seconds = {30, 30};
      setrlimit(RLIMIT_CPU, &seconds);
      examine(programs[i], truth::programs[i]);
    }
    int status;
    wait(&status);
    if (WIFSIGNALED(status)) printf("%d crashes %s\n", programs[i].seed, strsignal(WTERMSIG(status)));
    else if (status) printf("%d crashes exit status %d\n", programs[i].seed, WEXITSTATUS(status));
  }
}
