/* An ordinary library: nothing here knows about derivatives. */
#include "model.h"

#include <math.h>

double decay(const double *parameters, double t) {
  return parameters[AMPLITUDE] * exp(-parameters[RATE] * t) + parameters[OFFSET];
}

double mean_squared_error(const double *parameters, const double *times, const double *observed, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) {
    double residual = decay(parameters, times[i]) - observed[i];
    sum += residual * residual;
  }
  return sum / count;
}
