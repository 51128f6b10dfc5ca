// A path that is made of a struct's names, beside an active field; and a constant model whose clock no result reads.
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...);

typedef struct { char folder[32], name[32]; double temperature; } Options;

static double from_a_file(double x) {
  Options options = {"/no/such", "table", x};
  char line[256];
  double factor = 3;
  sprintf(line, "%s/%s", options.folder, options.name);
  FILE *file = fopen(line, "r");
  if (file && fgets(line, sizeof line, file)) sscanf(line, "%le", &factor);
  if (file) fclose(file);
  return options.temperature * factor;
}

typedef struct { double *work; } View;
typedef struct { double time, *u, *work; View *view; } Model;

static double stepped(double dt, Model *model, int steps) {
  for (int t = 0; t < steps; t++) {
    if (!model->view) model->view = malloc(sizeof(View)), model->view->work = model->work = calloc(2, sizeof(double));
    model->work[1] = dt * model->u[0];
    model->view->work[0] = model->work[1];
    model->u[0] += model->work[0];
    model->time += dt;
  }
  return model->u[0];
}

int main(void) {
  CHECK(__enzyme_autodiff((void *)from_a_file, 2.0), 3);
  volatile int steps = 3;
  double u = 1;
  Model model = {0, &u};
  CHECK(__enzyme_autodiff((void *)stepped, 1.0, enzyme_const, &model, steps), 12);
  CHECK(model.time, 3);
  free(model.work), free(model.view);
  return check_done();
}
