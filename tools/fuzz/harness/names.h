/* A global that has a second name when `joined` is set. Otherwise that name stands for `elsewhere`. */
static real cells[ROW], elsewhere[ROW];
static real *aimed;

struct View {
  int tag;
  const real *p;
};

/* Called before the marker. */
static inline real *second_name(const struct Arguments *x) {
  for (int i = 0; i < ROW; i++) cells[i] = x->c[i], elsewhere[i] = x->c[ROW + i];
  return x->joined ? cells : elsewhere;
}
