// Eigen's arrays, a valarray and bare unique_ptrs are swapped, resized and assigned from temporaries.
#include <Eigen/Core>
#include <memory>
#include <valarray>

#include "moves_check.h"

struct Model {
  Eigen::VectorXd u, next, work;
  Eigen::MatrixXd table;
  std::valarray<double> levels;
  std::unique_ptr<double[]> front, back;

  Fields fields() {
    std::vector<double *> cells;
    for (int i = 0; i < table.size(); i++) cells.push_back(table.data() + i);
    return {floats_of(u),      floats_of(next),        floats_of(work),     cells,
            floats_of(levels), {&front[0], &front[1]}, {&back[0], &back[1]}};
  }
};

static Model make(bool) {
  Model model{Eigen::Vector3d(0.5, 0.7, 0.9),
              Eigen::Vector3d(0.2, 0.4, 0.6),
              {},
              Eigen::Matrix2d{{0.1, 0.3}, {0.8, 0.6}},
              {0.4, 0.9}};
  model.front.reset(new double[2]{0.3, 0.6}), model.back.reset(new double[2]{0.8, 0.2});
  return model;
}

static double step(Model &m) {
  m.next[1] = m.u[0] * m.u[1];
  m.u.swap(m.next);
  m.work.resize(2);
  m.work[0] = m.work[1] = m.table(1, 0) * m.levels[1];
  Eigen::MatrixXd wider = Eigen::MatrixXd::Constant(2, m.table.cols() + 1, m.table(0, 1) * m.work[0]);
  m.table = std::move(wider);
  m.levels = std::valarray<double>(m.levels[0] * m.u[1], m.levels.size() + 1);
  for (int i = 0; i < 2; i++) m.back[i] = m.front[i] * m.levels[0];
  std::swap(m.front, m.back);
  return m.table(1, 1) * m.front[1];
}

int main() {
  check_moves<Model, step>(make, 2);
  return check_done();
}
