// Without inlining, one copy of each member function serves a field, the rows of a table and the temporaries.
#include "moves_check.h"

using Vector = std::vector<double>;

struct Model {
  Vector u;
  std::vector<Vector> rows;

  Fields fields() {
    Fields all{floats_of(u)};
    for (Vector &row : rows) all.push_back(floats_of(row));
    return all;
  }
};

static Model make(bool) { return {{0.5, 0.7, 0.9}, {{0.3, 0.8}, {1.1, 0.1}}}; }

static double grow(Model &m) {
  m.u.push_back(m.u[0] * m.u.back());
  m.rows[0].push_back(sin(m.rows[1][0]));
  m.rows.push_back({m.u[2] * m.rows[0][1]});
  return m.u[0] * m.rows.back()[0];
}

int main() {
  check_moves<Model, grow>(make, 2);
  return check_done();
}
