/* Fit the library's model to noisy samples by gradient descent with momentum. */
#include <enzyme/enzyme.h>
#include <math.h>
#include <stdio.h>

#include "model.h"

enum { SAMPLES = 200, STEPS = 2000 };

int main(void) {
  const double truth[PARAMETERS] = {2.5, 1.3, 0.5};
  double times[SAMPLES], observed[SAMPLES];
  for (int i = 0; i < SAMPLES; i++) {
    times[i] = 4.0 * i / SAMPLES;
    observed[i] = decay(truth, times[i]) + 0.01 * sin(1000.0 * i * i);
  }

  double fitted[PARAMETERS] = {1, 1, 0}, velocity[PARAMETERS] = {0};
  for (int step = 0; step < STEPS; step++) {
    double gradient[PARAMETERS] = {0};
    __enzyme_autodiff((void *)mean_squared_error, enzyme_dup, fitted, gradient, enzyme_const, times, enzyme_const,
                      observed, enzyme_const, SAMPLES);
    for (int k = 0; k < PARAMETERS; k++) {
      velocity[k] = 0.9 * velocity[k] - 0.1 * gradient[k];
      fitted[k] += velocity[k];
    }
  }

  printf("amplitude %.1f, rate %.1f, offset %.1f\n", fitted[AMPLITUDE], fitted[RATE], fitted[OFFSET]);
  printf("mean squared error %.1e\n", mean_squared_error(fitted, times, observed, SAMPLES));
  return 0;
}
