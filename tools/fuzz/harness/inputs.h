// The inputs that every program runs on.
#pragma once

#include "dual.h"

namespace tested {
using real = number;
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
constexpr int APART = MATRIX, SCRATCH = 3 * MATRIX, HELD = SCRATCH + END_OF_W, FLOATS = HELD + ROW + RECORDS;
constexpr int CELLS = FLOATS + 3 * RECORDS;

struct Scenario {
  int n, steps, a, b, out;
  bool aliases() const { return b - a != APART || out - b != APART; }
  bool only_inputs_alias() const { return aliases() && out == 2 * APART; }
};

// Those that alias come last, since a program with two names may stop there.
constexpr Scenario SCENARIOS[] = {
    {3, 2, 0, APART, 2 * APART}, {4, 3, 0, APART, 2 * APART}, {0, 1, 0, APART, 2 * APART},
    {1, 0, 0, APART, 2 * APART}, {2, 5, 0, APART, 2 * APART}, {7, MAX_STEPS, 0, APART, 2 * APART},
    {MAX_N - 1, 2, 0, APART, 2 * APART}, {11, 1, 0, APART, 2 * APART},
    {5, 2, 0, 0, 0}, {4, 2, 0, 0, 2 * APART}, {6, 3, 0, APART, 1}, {5, 1, 2, APART, 0}, {MAX_N, 1, 3, 0, 9},
    {4, 4, 0, 4, 15}, {MAX_N, 1, 0, 0, 2 * APART}, {MAX_N - 2, 2, 1, 0, 2 * APART}, {MAX_N - 3, 1, 0, APART, 0},
};

enum Stream { VALUES, CONSTANTS, GLOBALS, RUBBISH, DIRECTION, SEEDS = DIRECTION + DIRECTIONS, STREAMS = SEEDS + MAX_WIDTH };

// The numbers of one program in one scenario. Every active float is a numbered cell; the scalar argument comes last.
class Inputs {
  unsigned long first_stream;
  bool has_ties;

public:
  const Scenario &scenario;

  // One scenario in four has no round numbers, so that the general arms of shortcuts run too.
  Inputs(int seed, const Scenario &scenario, bool ties_count)
      : first_stream((seed * 32ul + (&scenario - SCENARIOS)) * STREAMS),
        has_ties(ties_count && (&scenario - SCENARIOS) % 4 != 1), scenario(scenario) {}

  // In [-1, 1], and dependent only on its place.
  number random(int stream, int place) const {
    unsigned long z = ((first_stream + stream) * 100003 + place + 1) * 0x9e3779b97f4a7c15ul;
    z = (z ^ z >> 31) * 0xd6e8feb86659fd93ul;
    return (z ^ z >> 29) / 0x1p63 - 1;
  }

  number cell(int stream, int i) const {
    static constexpr number ROUND[] = {0, 1, 0, -1, 2, -0.0, 0.5, 1, 0};
    bool is_round = has_ties && stream == VALUES && i >= SCRATCH + ROUND_ROW && i < SCRATCH + MOVING_ROWS;
    // The scalar's gradient is an inner derivative's result, and reverse mode seeds a result with 1.
    if (stream == DIRECTION + 1 && i == CELLS) return 1;
    return is_round ? ROUND[int((random(stream, i) + 1) * 4)] : random(stream, i);
  }
};

template <class Real, class Record, class Arguments> struct MemoryOf {
  Real floats[FLOATS], constants[MATRIX];
  Record records[RECORDS];
  int index[ROW];
  Arguments arguments;

  Real &cell(int i) {
    if (i < FLOATS) return floats[i];
    if (i == CELLS) return arguments.s;
    Record &record = records[(i - FLOATS) / 3];
    return (i - FLOATS) % 3 == 2 ? record.u : record.v[(i - FLOATS) % 3];
  }

  void fill_cells(const Inputs &inputs, int stream) {
    for (int i = 0; i <= CELLS; i++) cell(i) = inputs.cell(stream, i);
  }

  void fill(const Inputs &inputs, int stream) {
    const Scenario &at = inputs.scenario;
    arguments = {floats + at.a, floats + at.b, floats + at.out, floats + SCRATCH, records, 0,
                 constants, index, at.n, at.steps, at.aliases()};
    for (int i = 0; i < RECORDS; i++) records[i].tag = i, records[i].p = floats + HELD + i;
    fill_cells(inputs, stream);
    for (int i = 0; i < MATRIX; i++) constants[i] = inputs.random(CONSTANTS, i);
    for (int i = 0; i < ROW; i++) index[i] = (inputs.random(CONSTANTS, MATRIX + i) + 1) / 2 * (at.n + 1.99);
  }
};
using Memory = MemoryOf<number, Record, Arguments>;
using DualMemory = MemoryOf<Dual, truth::Record, truth::Arguments>;
