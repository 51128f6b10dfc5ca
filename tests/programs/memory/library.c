// Built without enzyme-cc, so that these have no bodies.
static double *kept;
void keep(double *values) { kept = values; }
void refresh(void) { kept[1] += 10; }
