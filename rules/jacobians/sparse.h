/* A sparse derivative: its pattern, the test that the pattern is enough, and its evaluation.
 *
 * Compressed evaluation is right only if the pattern holds all that the outputs depend on. So each evaluation first
 * takes the run's *signature*, a hash of all that decides those dependences. If no run with that signature has been
 * traced and found to lie inside the pattern, this one is traced.
 */

enum Form { JACOBIAN, LOWER_HESSIAN, WHOLE_HESSIAN };
enum { LARGEST = 1 << 27, SIGNATURES = 256 };

typedef struct {
  Graph pattern, shown; /* the same, unless only a triangle is shown */
  int *row;
  Sweep forward, reverse;
} Plan;

typedef struct {
  EnzymeSparse shown;
  Kernels kernels;
  enum Form form;
  Plan plan;
  Run run;
  double *weights, *y;
  uint64_t *x_sets, *y_sets; /* the shadows of the pattern's kernel */
  int *marks;                /* for each column, a row that has it, plus 1 */
  int reads_outputs;         /* whether some run has left an output as it was, or added to it */
  uint64_t signatures[SIGNATURES];
  size_t signature_count;
  List entries;
  Sets sets;
} Sparse;

/* ---- Plans */

static Graph lower_triangle(const Graph *graph) {
  Graph lower = {graph->lines, ZEROS(int, graph->lines), ZEROS(int, count_of(graph) / 2 + graph->lines)};
  for (int row = 0, count = 0; row < graph->lines; lower.starts[++row] = count)
    EACH_ENTRY(k, graph, row)
      if (graph->indices[k] <= row) lower.indices[count++] = graph->indices[k];
  return lower;
}

static void drop_plan(Plan *plan) {
  if (plan->shown.starts != plan->pattern.starts) drop_graph(&plan->shown);
  drop_graph(&plan->pattern), free(plan->row), drop_sweep(&plan->forward), drop_sweep(&plan->reverse);
}

static void find_readings(Plan *plan, const Colouring *colouring, List *forward, List *reverse) {
  const int *of_column = colouring->columns.of, *of_row = colouring->rows.of;
  int *uses = ZEROS(int, colouring->columns.count + 1) + 1; /* of each colour in this row */
  for (int row = 0; row < plan->shown.lines; row++) {
    EACH_ENTRY(k, &plan->pattern, row) uses[of_column[plan->pattern.indices[k]]]++;
    EACH_ENTRY(k, &plan->shown, row) {
      int column = plan->shown.indices[k];
      plan->row[k] = row;
      if (of_row[row] != UNCOLOURED) *APPEND(*reverse, Reading) = (Reading){of_row[row], column, k};
      else if (uses[of_column[column]] == 1) *APPEND(*forward, Reading) = (Reading){of_column[column], row, k};
      else *APPEND(*forward, Reading) = (Reading){of_column[row], column, k}; /* the mirror image in a Hessian */
    }
    EACH_ENTRY(k, &plan->pattern, row) uses[of_column[plan->pattern.indices[k]]] = 0;
  }
  free(uses - 1);
}

static void note_entry(Sparse *s, int row, int column) {
  *APPEND(s->entries, Entry) = (Entry){row, column};
  if (s->form != JACOBIAN && row != column) *APPEND(s->entries, Entry) = (Entry){column, row};
}

/* Adds `entries` to the pattern. */
RARE void plan_anew(Sparse *s) {
  int m = s->shown.rows, n = s->shown.columns;
  for (int row = 0; row < s->plan.pattern.lines; row++)
    EACH_ENTRY(k, &s->plan.pattern, row) *APPEND(s->entries, Entry) = (Entry){row, s->plan.pattern.indices[k]};
  Plan plan = {graph_of(&s->entries, m, n)};
  drop(&s->entries);
  plan.shown = s->form == LOWER_HESSIAN ? lower_triangle(&plan.pattern) : plan.pattern;
  int count = count_of(&plan.shown);
  plan.row = ZEROS(int, count);

  const Kernel *forward = s->kernels.forward, *reverse = s->kernels.reverse;
  Colouring colouring =
      s->form == JACOBIAN ? colour_jacobian(&plan.pattern, n, reverse->run != NULL) : colour_hessian(&plan.pattern);
  List by_columns = {0}, by_rows = {0};
  find_readings(&plan, &colouring, &by_columns, &by_rows);
  forward = best_kernel(forward, colouring.columns.count), reverse = best_kernel(reverse, colouring.rows.count);
  if (by_rows.count) plan.reverse = plan_sweep(reverse, 1, &colouring.rows, &by_rows, n, m, count);
  if (by_columns.count || !by_rows.count) plan.forward = plan_sweep(forward, 0, &colouring.columns, &by_columns, n, m, count);
  drop(&by_columns), drop(&by_rows), drop_plan(&s->plan);
  s->plan = plan;
  s->shown.count = count, s->shown.starts = plan.shown.starts, s->shown.column = plan.shown.indices, s->shown.row = plan.row;
  s->shown.column_colours = colouring.columns.count, s->shown.row_colours = colouring.rows.count;
  drop_colouring(&colouring);
}

/* ---- Tracing */

static uint64_t run_pattern(Sparse *s, const double *x, void *data, Sets *sets) {
  Run run = s->run;
  run.sets = sets;
  s->kernels.pattern.run(x, (double *)s->x_sets, s->y, (double *)s->y_sets, data, &run);
  return run.signature;
}

static uint64_t signature_at(Sparse *s, const double *x, void *data) {
  memset(s->y, 0, s->shown.rows * sizeof(double));
  return run_pattern(s, x, data, NULL);
}

static int is_known(const Sparse *s, uint64_t signature) {
  for (size_t k = 0; k < s->signature_count && k < SIGNATURES; k++)
    if (s->signatures[k] == signature) return 1;
  return 0;
}

static void remember(Sparse *s, uint64_t signature) { s->signatures[s->signature_count++ % SIGNATURES] = signature; }

/* Leaves in `entries` what the pattern lacks at this point; only the first, unless `all` are wanted. */
static void trace(Sparse *s, const double *x, void *data, int all) {
  int m = s->shown.rows, n = s->shown.columns;
  start_sets(&s->sets, s->x_sets, n);
  memset(s->marks, 0, n * sizeof(int));
  /* The spare input stands for what the outputs held before. */
  for (int i = 0; i < m; i++) s->y_sets[i] = n + 1, s->y[i] = 0;
  run_pattern(s, x, data, &s->sets);
  s->entries.count = 0;
  for (int row = 0; row < m && (all || !s->entries.count); row++) {
    EACH_ENTRY(k, &s->plan.pattern, row) s->marks[s->plan.pattern.indices[k]] = row + 1;
    walk(&s->sets, checked_set(&s->sets, s->y_sets[row]));
    for (size_t k = 0; k < s->sets.found.count; k++) {
      int column = ((uint32_t *)s->sets.found.items)[k];
      if (column == n) s->reads_outputs = 1;
      else if (s->marks[column] != row + 1) note_entry(s, row, column);
    }
  }
}

/* ---- The calls of `enzyme/sparse.h` */

static void cover(EnzymeSparse *shown, const double *x, void *data) {
  Sparse *s = (Sparse *)shown;
  uint64_t signature = signature_at(s, x, data);
  if (is_known(s, signature)) return;
  trace(s, x, data, 1);
  drop_sets(&s->sets);
  if (s->entries.count) plan_anew(s);
  remember(s, signature);
}

static EnzymeSparseStatus add(EnzymeSparse *shown, size_t count, const int *row, const int *column) {
  Sparse *s = (Sparse *)shown;
  s->entries.count = 0;
  for (size_t k = 0; k < count; k++) {
    if (row[k] < 0 || row[k] >= shown->rows || column[k] < 0 || column[k] >= shown->columns) return ENZYME_SPARSE_INVALID;
    note_entry(s, row[k], column[k]);
  }
  plan_anew(s);
  return ENZYME_SPARSE_OK;
}

static void weigh(EnzymeSparse *shown, double objective, const double *multipliers) {
  Sparse *s = (Sparse *)shown;
  s->weights[0] = objective;
  for (size_t k = 1; k < s->run.weight_count; k++) s->weights[k] = multipliers[k - 1];
}

static EnzymeSparseStatus evaluate(EnzymeSparse *shown, const double *x, void *data, double *y, double *values) {
  Sparse *s = (Sparse *)shown;
  uint64_t signature = signature_at(s, x, data);
  if (!is_known(s, signature)) {
    trace(s, x, data, 0);
    if (s->entries.count) {
      Entry missing = *(Entry *)s->entries.items;
      int is_mirrored = s->form == LOWER_HESSIAN && missing.column > missing.row;
      shown->missing_row = is_mirrored ? missing.column : missing.row;
      shown->missing_column = is_mirrored ? missing.row : missing.column;
      for (int k = 0; k < shown->count; k++) values[k] = __builtin_nan("");
      if (y) memcpy(y, s->y, shown->rows * sizeof(double));
      return ENZYME_SPARSE_OUTSIDE;
    }
    remember(s, signature);
  }
  Sweep *sweeps[] = {&s->plan.forward, &s->plan.reverse};
  for (int k = 0; k < 2; k++)
    if (sweeps[k]->kernel) run_sweep(sweeps[k], s->run, x, data, s->y, shown->rows, s->reads_outputs, values);
  if (y) memcpy(y, s->y, shown->rows * sizeof(double));
  return ENZYME_SPARSE_OK;
}

static void release(EnzymeSparse *shown) {
  Sparse *s = (Sparse *)shown;
  drop_plan(&s->plan), drop_sets(&s->sets), drop(&s->entries);
  free(s->weights), free(s->y), free(s->x_sets), free(s->y_sets), free(s->marks), free(s);
}

RARE EnzymeSparse *new_sparse(const Kernels *kernels, enum Form form, size_t n, size_t m, size_t multipliers) {
  static const struct EnzymeSparseCalls calls = {cover, add, weigh, evaluate, release};
  if (n > LARGEST || m > LARGEST || multipliers > LARGEST) return NULL;
  Sparse *s = found(calloc(1, sizeof *s));
  s->shown = (EnzymeSparse){.rows = m, .columns = n, .missing_row = -1, .missing_column = -1, .calls = &calls};
  s->kernels = *kernels, s->form = form;
  s->run.weights = s->weights = ZEROS(double, multipliers), s->run.weight_count = multipliers + 1;
  for (size_t k = 0; k <= multipliers; k++) s->weights[k] = 1;
  s->y = ZEROS(double, m), s->x_sets = ZEROS(uint64_t, n), s->y_sets = ZEROS(uint64_t, m), s->marks = ZEROS(int, n);
  plan_anew(s);
  return &s->shown;
}

EnzymeSparse *sparse_jacobian(const Kernels *kernels, size_t n, size_t m) EXPORT("sparse_jacobian");
EnzymeSparse *sparse_jacobian(const Kernels *kernels, size_t n, size_t m) { return new_sparse(kernels, JACOBIAN, n, m, 0); }

/* The kernels are those of the gradient. */
EnzymeSparse *sparse_hessian(const Kernels *kernels, size_t n, size_t m, int whole) EXPORT("sparse_hessian");
EnzymeSparse *sparse_hessian(const Kernels *kernels, size_t n, size_t m, int whole) {
  return new_sparse(kernels, whole ? WHOLE_HESSIAN : LOWER_HESSIAN, n, n, m);
}
