// Built without enzyme-cc, so that these have no bodies.
static double *kept;
void keep(double *values) { kept = values; }
void refresh(void) { kept[1] += 10; }
void scaled(double *to, const double *from, double factor) { to[0] = from[0] * factor, to[1] = from[1] * factor; }
double library_rule(double x, double *weights, void *unused, double seed) { return (weights[0] + weights[1]) * seed; }
