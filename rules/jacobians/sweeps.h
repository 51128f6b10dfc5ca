/* The runs of one kernel that give a pattern's entries: where the seeds go, and where each entry is found. */

typedef struct {
  int colour, index, entry; /* the entry is the float `index` of the result for that colour */
} Reading;

typedef struct {
  const Kernel *kernel; /* null if nothing is left to this mode */
  int is_reverse, runs;
  int keeps_seeds; /* whether each run has a `dx` of its own, which is seeded once */
  int is_seeded;   /* otherwise, whether an exception has left seeds in place */
  size_t x_floats, y_floats, x_step, y_step;
  double *dx, *dy;
  Graph seeds, sources; /* for each run, places in the shadows */
  int *targets;         /* the entry of each source; null if they are all entries, in order */
} Sweep;

enum { MOST_KEPT_SEEDS = 32 }; /* lanes in all */

static void set_seeds(const Sweep *sweep, int run, double *shadow, double value) {
  const int *places = sweep->seeds.indices;
  EACH_ENTRY(k, &sweep->seeds, run) shadow[places[k]] = value;
}

RARE Sweep plan_sweep(const Kernel *kernel, int is_reverse, const Colours *colours, const List *list, int n, int m,
                        int entries) {
  int width = kernel->width, runs = runs_for(kernel, colours->count);
  Steps x = steps_of(kernel->x_together, width, n), y = steps_of(kernel->y_together, width, m);
  Steps seeded = is_reverse ? y : x, read = is_reverse ? x : y;
  int keeps_seeds = !is_reverse && runs * width <= MOST_KEPT_SEEDS;
  Sweep sweep = {kernel, is_reverse, runs, keeps_seeds, 0, shadow_floats(width, n), shadow_floats(width, m)};
  sweep.x_step = x.lane * sizeof(double), sweep.y_step = y.lane * sizeof(double);
  sweep.dx = found(new_shadow(sweep.x_floats * (keeps_seeds ? runs : 1)));
  sweep.dy = found(new_shadow(sweep.y_floats));

  Graph seeds = {runs, ZEROS(int, runs + 1)}, sources = {runs, ZEROS(int, runs + 1)};
  for (int v = 0; v < (is_reverse ? m : n); v++)
    if (colours->of[v] != UNCOLOURED) seeds.starts[colours->of[v] / width + 2]++;
  make_room(&seeds);
  for (int v = 0; v < (is_reverse ? m : n); v++)
    if (colours->of[v] != UNCOLOURED)
      seeds.indices[seeds.starts[colours->of[v] / width + 1]++] = v * seeded.index + colours->of[v] % width * seeded.lane;

  const Reading *readings = list->items, *end = readings + list->count;
  for (const Reading *r = readings; r < end; r++) sources.starts[r->colour / width + 2]++;
  make_room(&sources);
  if (runs > 1 || list->count < (size_t)entries) sweep.targets = ZEROS(int, list->count);
  for (const Reading *r = readings; r < end; r++) {
    int k = sources.starts[r->colour / width + 1]++;
    sources.indices[k] = r->index * read.index + r->colour % width * read.lane;
    if (sweep.targets) sweep.targets[k] = r->entry;
  }
  sweep.seeds = seeds, sweep.sources = sources;
  for (int k = 0; keeps_seeds && k < runs; k++) set_seeds(&sweep, k, sweep.dx + k * sweep.x_floats, 1);
  return sweep;
}

static void drop_sweep(Sweep *sweep) {
  free(sweep->dx), free(sweep->dy), free(sweep->targets), drop_graph(&sweep->seeds), drop_graph(&sweep->sources);
}

static void read_entries(const Sweep *sweep, int run, double *restrict values) {
  const double *shadow = sweep->is_reverse ? sweep->dx : sweep->dy;
  const int *sources = sweep->sources.indices, *targets = sweep->targets;
  if (targets) EACH_ENTRY(k, &sweep->sources, run) values[targets[k]] = shadow[sources[k]];
  else EACH_ENTRY(k, &sweep->sources, run) values[k] = shadow[sources[k]];
}

/* `reads_outputs` says that the old tangents of the outputs matter. An exception may end this at any run. */
static void run_sweep(Sweep *sweep, Run run, const double *x, void *data, double *y, int m, int reads_outputs,
                      double *values) {
  run.x_step = sweep->x_step, run.y_step = sweep->y_step;
  for (int k = 0; k < sweep->runs; k++) {
    double *dx = sweep->dx + sweep->keeps_seeds * k * sweep->x_floats, *seeded = sweep->is_reverse ? sweep->dy : dx;
    if (sweep->is_reverse || sweep->is_seeded) memset(dx, 0, sweep->x_floats * sizeof(double));
    if (sweep->is_reverse || reads_outputs) memset(sweep->dy, 0, sweep->y_floats * sizeof(double));
    if (!sweep->keeps_seeds) set_seeds(sweep, k, seeded, 1), sweep->is_seeded = 1;
    memset(y, 0, m * sizeof(double));
    sweep->kernel->run(x, dx, y, sweep->dy, data, &run);
    read_entries(sweep, k, values);
    if (!sweep->keeps_seeds) set_seeds(sweep, k, seeded, 0), sweep->is_seeded = 0;
  }
}
