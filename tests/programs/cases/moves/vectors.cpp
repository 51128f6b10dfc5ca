// Vectors of an argument, nested ones too, are grown, replaced and swapped. The shadows have no spare capacity.
#include <string>

#include "moves_check.h"

using Vector = std::vector<double>;
struct Particle {
  double x;
  long id;
};

struct Model {
  Vector u, next, work;
  std::vector<Vector> rows, spare;
  std::vector<Particle> near, far;
  std::string status;

  Fields fields() {
    Fields all{floats_of(u), floats_of(next), floats_of(work), {}, {}};
    for (Particle &particle : near) all[3].push_back(&particle.x);
    for (Particle &particle : far) all[4].push_back(&particle.x);
    for (Vector &row : spare) all.push_back(floats_of(row));
    for (Vector &row : rows) all.push_back(floats_of(row));
    return all;
  }
};

static Model make(bool is_shadow) {
  Model model{{0.5, 0.7, 0.9},          {0.2, 0.4, 0.6}, {},        {{0.3, 0.8}, {1.1, 0.1}},
              {{0.6, 0.5}, {0.4, 0.2}}, {{0.3, 1}},      {{0.9, 2}}};
  if (!is_shadow) model.u.reserve(4), model.rows[0].reserve(9);
  return model;
}

static double grow(Model &m) {
  m.u.push_back(m.u[0] * m.u.back());
  m.work.assign(m.u.size(), m.next[1]);
  m.next.resize(m.u.size(), m.work[0] * m.u[1]);
  m.u.swap(m.next);
  m.rows[0].push_back(sin(m.rows[1][0]));
  m.rows.push_back({m.u[2] * m.rows[0][1]});
  m.status = "the rows have grown to " + std::to_string(m.rows.size());
  return m.u[0] * m.next.back() + m.rows.back()[0];
}

static double trade(Model &m) {
  Vector fresh(m.u.size());
  for (size_t i = 0; i < fresh.size(); i++) fresh[i] = m.u[i] * cos(m.next[i]);
  m.next = std::move(m.u);
  m.u = std::move(fresh);
  std::swap(m.rows[0], m.rows[1]);
  m.rows.swap(m.spare);
  m.near.swap(m.far);
  return m.u[1] * m.rows[0][1] * m.near[0].x * m.near[0].id;
}

int main() {
  check_moves<Model, grow>(make, 2);
  check_moves<Model, trade>(make, 2);

  Model model = make(false), shadow = make(true);
  double *given = shadow.u.data();
  __enzyme_autodiff((void *)trade, &model, &shadow);
  CHECK(shadow.u.data() == given, 1);
  CHECK(shadow.near[0].id, 2);
  __enzyme_autodiff((void *)grow, &model, &shadow);
  CHECK(shadow.status == model.status && shadow.status.data() != model.status.data(), 1);
  return check_done();
}
