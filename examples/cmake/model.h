#ifndef MODEL_H
#define MODEL_H

enum { AMPLITUDE, RATE, OFFSET, PARAMETERS };

/* Exponential decay towards an offset. */
double decay(const double *parameters, double t);

double mean_squared_error(const double *parameters, const double *times, const double *observed, int count);

#endif
