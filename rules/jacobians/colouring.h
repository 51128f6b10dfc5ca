/* Which columns, or rows, can share a direction? All colourings are greedy. */

enum { UNCOLOURED = -1, FEW_COLOURS = 16 };

typedef struct {
  int count, *of; /* `of` is null if nothing is coloured */
} Colours;

static Colours uncoloured(int vertices) { return (Colours){0, memset(ZEROS(int, vertices), -1, vertices * sizeof(int))}; }

/* The first colour whose entry of `taken` is not `vertex + 1`. */
static void give_colour(Colours *colours, const int *taken, int vertex) {
  int colour = 0;
  while (taken[colour] == vertex + 1) colour++;
  colours->of[vertex] = colour;
  if (colour >= colours->count) colours->count = colour + 1;
}

/* Distance 2: vertices that are in one line get different colours. `lines_of` is the transpose of `members`. It colours
 * the vertices that are in more than `fewest` lines, and looks only at lines of at most `longest` members. */
RARE Colours colour_apart(const Graph *lines_of, const Graph *members, int fewest, int longest) {
  Colours colours = uncoloured(lines_of->lines);
  int *taken = ZEROS(int, lines_of->lines + 1) + 1; /* with a place for UNCOLOURED */
  for (int vertex = 0; vertex < lines_of->lines; vertex++) {
    if (length_of(lines_of, vertex) <= fewest) continue;
    int is_needed = 0;
    EACH_ENTRY(k, lines_of, vertex) {
      int line = lines_of->indices[k];
      if (length_of(members, line) > longest) continue;
      is_needed = 1;
      EACH_ENTRY(l, members, line) taken[colours.of[members->indices[l]]] = vertex + 1;
    }
    if (is_needed) give_colour(&colours, taken, vertex);
  }
  free(taken - 1);
  return colours;
}

/* A few long lines would make colouring take quadratic time, and evaluation too. Returns the length above which lines
 * are better taken on their own, at `price` colours each; `*bound` estimates the colours that all then take. */
RARE int longest_shared(const Graph *graph, int price, int64_t *bound) {
  int longest = longest_line(graph), best = longest, *lines_of_length = ZEROS(int, longest);
  int64_t longer = 0, least = longest;
  for (int line = 0; line < graph->lines; line++) lines_of_length[length_of(graph, line)]++;
  for (int length = longest; length >= 0; longer += lines_of_length[length--])
    if (price * longer + length < least) least = price * longer + length, best = length;
  free(lines_of_length);
  int is_worthwhile = longest > FEW_COLOURS && 2 * least <= longest;
  *bound = is_worthwhile ? least : longest;
  return is_worthwhile ? best : longest;
}

typedef struct {
  Colours columns, rows;
} Colouring;

static int64_t price_of(const Colouring *colouring) {
  return colouring->columns.count + (int64_t)REVERSE_COST * colouring->rows.count;
}

static void drop_colouring(Colouring *colouring) { free(colouring->columns.of), free(colouring->rows.of); }

/* Rows of more than `longest` entries are left to reverse mode. */
static Colouring split_at(const Graph *rows, const Graph *columns, int longest) {
  return (Colouring){colour_apart(columns, rows, 0, longest), colour_apart(rows, columns, longest, INT32_MAX)};
}

/* By columns, but perhaps for some long rows; or all by rows. One that cannot win is not tried, as it may be slow. */
RARE Colouring colour_jacobian(const Graph *rows, int width, int has_reverse) {
  Graph columns = transposed(rows, width);
  int64_t bounds[2] = {0, has_reverse ? (int64_t)REVERSE_COST * longest_line(&columns) : INT64_MAX};
  int longest[2] = {has_reverse ? longest_shared(rows, REVERSE_COST, bounds) : INT32_MAX, 0}, first = bounds[1] < bounds[0];
  Colouring best = split_at(rows, &columns, longest[first]);
  if (bounds[!first] < price_of(&best)) {
    Colouring other = split_at(rows, &columns, longest[!first]);
    if (price_of(&other) < price_of(&best)) drop_colouring(&best), best = other;
    else drop_colouring(&other);
  }
  drop_graph(&columns);
  return best;
}

/* A star colouring of a symmetric pattern: of the two places of each entry, one is alone in its row with its colour.
 *
 * Vertices with very many neighbours are coloured at distance 2, with colours of their own. Among the others, no path of
 * four vertices may have only two colours. */
RARE Colouring colour_hessian(const Graph *graph) {
  int64_t bound;
  int size = graph->lines, longest = longest_shared(graph, 1, &bound);
  Colours colours = uncoloured(size);
  int *taken = ZEROS(int, size), *once = ZEROS(int, size), *twice = ZEROS(int, size);
  /* Entry k of row w and column x is entry mirror[k] of row x. It is crowded if row x has w's colour again. */
  int *mirror = ZEROS(int, count_of(graph)), *filled = ZEROS(int, size);
  char *is_crowded = ZEROS(char, count_of(graph));
  for (int k = 0; k < count_of(graph); k++) mirror[k] = graph->starts[graph->indices[k]] + filled[graph->indices[k]]++;
#define EACH_COLOURED(k, other, vertex) \
  EACH_ENTRY(k, graph, vertex)          \
  for (int other = graph->indices[k]; other != (vertex) && other >= 0 && colours.of[other] != UNCOLOURED; other = -1)
  for (int v = 0; v < size; v++) {
    if (length_of(graph, v) == 0 || length_of(graph, v) > longest) continue;
    EACH_COLOURED(k, w, v) {
      int colour = colours.of[w];
      if (once[colour] == v + 1) twice[colour] = v + 1;
      taken[colour] = once[colour] = v + 1;
    }
    EACH_COLOURED(k, w, v)
      EACH_COLOURED(l, x, w)
        if (twice[colours.of[w]] == v + 1 || is_crowded[l]) taken[colours.of[x]] = v + 1;
    give_colour(&colours, taken, v);
    EACH_ENTRY(k, graph, v) {
      int w = graph->indices[k];
      if (w == v || length_of(graph, w) > longest) continue;
      EACH_COLOURED(l, x, w)
        if (x != v && colours.of[x] == colours.of[v]) is_crowded[k] = is_crowded[mirror[l]] = 1;
    }
  }
#undef EACH_COLOURED
  Colours hubs = colour_apart(graph, graph, longest, INT32_MAX);
  for (int v = 0; v < size; v++)
    if (hubs.of[v] != UNCOLOURED) colours.of[v] = colours.count + hubs.of[v];
  colours.count += hubs.count;
  free(hubs.of), free(taken), free(once), free(twice), free(mirror), free(filled), free(is_crowded);
  return (Colouring){colours, uncoloured(size)};
}
