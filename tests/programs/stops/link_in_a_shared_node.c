// Primal and shadow share a constant node. What is hung on it would be read back as a constant.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct Node {
  double value;
  struct Node *next;
  double unused[6];
} Node;
typedef struct {
  double x;
  Node *head, *tail;
} List;

static double product(const List *list) {
  double result = 1;
  for (const Node *node = list->head; node; node = node->next) result *= node->value;
  return result;
}

static double append(List *list) {
  Node node = {list->x * list->x};
  list->tail->next = &node; // BLAME
  double result = product(list);
  list->tail->next = 0;
  return result;
}

typedef struct {
  const double *weights;
  long sizes[8];
} View;
typedef struct {
  View own, *used;
} Model;

static double adopt(Model *model) {
  *model->used = model->own; // BLAME
  double result = 1;
  for (long k = 0; k < 2; k++) result *= model->used->weights[model->used->sizes[k]];
  return result;
}

int main(int count, char **words) {
  int shares_list = count > 1 && !strcmp(words[1], "reverse"), shares_view = count > 1 && !shares_list;
  Node first = {10}, zeros = {0}, *twin = shares_list ? &first : &zeros;
  List list = {3, &first, &first}, shadow = {0, twin, twin};
  __enzyme_autodiff((void *)append, &list, &shadow);
  CHECK(shadow.x, 60);

  double weight = 3, direction = 1;
  View view = {0}, blank = {0}, *other = shares_view ? &view : &blank;
  Model model = {{&weight}, &view}, tangent = {{&direction}, other};
  CHECK(__enzyme_fwddiff((void *)adopt, &model, &tangent), 6);
  return check_done();
}
