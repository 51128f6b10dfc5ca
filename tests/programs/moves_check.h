// Checks the derivatives of a function whose argument changes shape, with a seed in every float, against differences.
#pragma once
#include <vector>

#include "check.h"

void __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

// For each field, its floats. `State` has a member `Fields fields()`.
using Fields = std::vector<std::vector<double *>>;

template <class Range>
std::vector<double *> floats_of(Range &range) {
  std::vector<double *> all;
  for (size_t i = 0; i < (size_t)range.size(); i++) all.push_back(&range[0] + i);
  return all;
}

inline double weight(size_t field, size_t i) { return 0.3 + 0.25 * field - 0.1 * i; }

template <class Do>
void each_float(const Fields &fields, Do visit) {
  for (size_t k = 0; k < fields.size(); k++)
    for (size_t i = 0; i < fields[k].size(); i++) visit(k, i, *fields[k][i]);
}

// `make(true)` gives a shadow, which may have other capacities than `make(false)`.
template <class State, double f(State &)>
void check_moves(State (*make)(bool), int calls = 1) {
  State primal = make(false), shadow = make(true), forward = make(false), tangent = make(true);
  for (int call = 0; call < calls; call++) {
    auto start = [&] {
      State state = make(false);
      for (int k = 0; k < call; k++) f(state);
      return state;
    };
    State before = start(), after = start();
    f(after);
    Fields given = before.fields(), left = after.fields();
    auto objective = [&](size_t field, size_t index, double step) {
      State state = start();
      *state.fields()[field][index] += step;
      double sum = f(state);
      each_float(state.fields(), [&](size_t k, size_t i, double x) {
        sum += k < given.size() && i < given[k].size() ? weight(k, i) * x : 0;
      });
      return sum;
    };
    auto seed = [](size_t k, size_t i, double &x) { x = weight(k, i); };
    each_float(shadow.fields(), seed), each_float(tangent.fields(), seed);
    __enzyme_autodiff((void *)f, &primal, &shadow);
    double got = __enzyme_fwddiff((void *)f, &forward, &tangent), want = 0;
    each_float(given, [&](size_t k, size_t i, double) {
      want += weight(k, i) * (objective(k, i, 1e-6) - objective(k, i, -1e-6)) / 2e-6;
    });
    Fields gradient = shadow.fields(), tangents = tangent.fields();
    CHECK(gradient.size(), left.size());
    for (size_t k = 0; k < left.size(); k++)
      CHECK(gradient[k].size(), left[k].size()), CHECK(tangents[k].size(), left[k].size());
    each_float(gradient, [&](size_t k, size_t i, double x) {
      bool was_there = k < given.size() && i < given[k].size();
      CHECK_TOL(x, was_there ? (objective(k, i, 1e-6) - objective(k, i, -1e-6)) / 2e-6 : 0, 1e-6);
      got += was_there ? weight(k, i) * *tangents[k][i] : 0;
    });
    CHECK_TOL(got, want, 1e-6);
  }
}
