/* Patterns in compressed rows. */

typedef struct {
  int row, column;
} Entry;

typedef struct {
  int lines, *starts, *indices;
} Graph;

#define EACH_ENTRY(k, graph, line) for (int k = (graph)->starts[line], k##_end = (graph)->starts[(line) + 1]; k < k##_end; k++)

static inline int length_of(const Graph *graph, int line) { return graph->starts[line + 1] - graph->starts[line]; }
static inline int count_of(const Graph *graph) { return graph->starts[graph->lines]; }
static void drop_graph(Graph *graph) { free(graph->starts), free(graph->indices); }

/* `starts[line + 2]` holds each line's length. Afterwards `starts[line + 1]++` gives the places of its entries. */
RARE void make_room(Graph *graph) {
  for (int line = 0; line < graph->lines; line++) graph->starts[line + 2] += graph->starts[line + 1];
  graph->indices = ZEROS(int, graph->starts[graph->lines + 1]);
}

/* Its lines are sorted. */
RARE Graph transposed(const Graph *graph, int lines) {
  Graph other = {lines, ZEROS(int, lines + 1)};
  for (int k = 0; k < count_of(graph); k++) other.starts[graph->indices[k] + 2]++;
  make_room(&other);
  for (int line = 0; line < graph->lines; line++)
    EACH_ENTRY(k, graph, line) other.indices[other.starts[graph->indices[k] + 1]++] = line;
  return other;
}

/* Sorted, and without repeats. */
RARE Graph graph_of(const List *list, int rows, int columns) {
  const Entry *entries = list->items;
  if (list->count > INT32_MAX) fail("error: a sparse derivative has more entries than an `int` can count\n");
  Graph by_column = {columns, ZEROS(int, columns + 1)};
  for (size_t k = 0; k < list->count; k++) by_column.starts[entries[k].column + 2]++;
  make_room(&by_column);
  for (size_t k = 0; k < list->count; k++) by_column.indices[by_column.starts[entries[k].column + 1]++] = entries[k].row;
  Graph graph = transposed(&by_column, rows);
  drop_graph(&by_column);
  for (int row = 0, k = 0, kept = 0; row < rows; row++) {
    for (int last = -1; k < graph.starts[row + 1]; k++)
      if (graph.indices[k] != last) last = graph.indices[kept++] = graph.indices[k];
    /* The next row's old start is `k`. */
    graph.starts[row + 1] = kept;
  }
  return graph;
}

RARE int longest_line(const Graph *graph) {
  int longest = 0;
  for (int line = 0; line < graph->lines; line++)
    if (length_of(graph, line) > longest) longest = length_of(graph, line);
  return longest;
}
