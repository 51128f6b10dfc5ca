// The adjoint of riccati. It keeps each step's matrix and computes the products again.
#include "hand.h"

#include "../irregular/riccati.c"

#define FOR(i, count) for (int i = 0; i < (count); i++)

typedef struct {
  double pa[N][N], pb[N][M], s[M][M], bpa[M][N], gain[M][N];
} Products;

static inline Products products_of(const Plant *q, double p[N][N], const double *weight) {
  Products r = {0};
  FOR(i, N) FOR(k, N) {
    FOR(j, N) r.pa[i][j] += p[i][k] * q->a[k][j];
    FOR(j, M) r.pb[i][j] += p[i][k] * q->b[k][j];
  }
  FOR(i, M) {
    FOR(k, N) {
      FOR(j, M) r.s[i][j] += q->b[k][i] * r.pb[k][j];
      FOR(j, N) r.bpa[i][j] += q->b[k][i] * r.pa[k][j];
    }
    r.s[i][i] += weight[N + i];
  }
  double s[M][M];
  memcpy(s, r.s, sizeof s), memcpy(r.gain, r.bpa, sizeof r.gain);
  solve(s, r.gain);
  return r;
}

/* `d_p` is the adjoint of the step's result, and becomes that of `p`. */
static inline void step_back(const Plant *q, double p[N][N], const double *weight, double d_p[N][N], Plant *d_q) {
  ANY_ORDER
  const Products r = products_of(q, p, weight);
  Products d = {0};
  FOR(i, N) FOR(j, N) {
    FOR(k, N) d_q->a[k][i] += d_p[i][j] * r.pa[k][j], d.pa[k][j] += q->a[k][i] * d_p[i][j];
    FOR(k, M) d.bpa[k][i] -= d_p[i][j] * r.gain[k][j], d.gain[k][j] -= r.bpa[k][i] * d_p[i][j];
  }
  double transposed[M][M];
  FOR(i, M) FOR(j, M) transposed[i][j] = r.s[j][i];
  solve(transposed, d.gain);
  FOR(i, M) {
    FOR(j, N) d.bpa[i][j] += d.gain[i][j];
    FOR(k, M) FOR(j, N) d.s[i][k] -= d.gain[i][j] * r.gain[k][j];
    d_q->log_weight[N + i] += d.s[i][i];
    FOR(k, N) {
      FOR(j, M) d_q->b[k][i] += d.s[i][j] * r.pb[k][j], d.pb[k][j] += q->b[k][i] * d.s[i][j];
      FOR(j, N) d_q->b[k][i] += d.bpa[i][j] * r.pa[k][j], d.pa[k][j] += q->b[k][i] * d.bpa[i][j];
    }
  }
  FOR(i, N) FOR(k, N) {
    double sum = 0;
    FOR(j, N) sum += d.pa[i][j] * q->a[k][j], d_q->a[k][j] += p[i][k] * d.pa[i][j];
    FOR(j, M) sum += d.pb[i][j] * q->b[k][j], d_q->b[k][j] += p[i][k] * d.pb[i][j];
    d_p[i][k] = sum;
  }
}

static double hand_gradient(void) {
  const Plant q = plant;
  Plant d_q = {0};
  double (*history)[N][N] = malloc(steps * sizeof *history);
  double p[N][N] = {{0}}, d_p[N][N] = {{0}}, weight[N + M], total = 0;
  FOR(i, N + M) weight[i] = exp(q.log_weight[i]);
  for (int t = steps - 1; t >= 0; t--) {
    memcpy(history[t], p, sizeof p);
    const Products r = products_of(&q, p, weight);
    FOR(i, N) FOR(j, N) {
      double sum = i == j ? importance[t] * weight[i] : 0;
      FOR(k, N) sum += q.a[k][i] * r.pa[k][j];
      FOR(k, M) sum -= r.bpa[k][i] * r.gain[k][j];
      p[i][j] = sum;
    }
    FOR(i, N) total += p[i][i];
  }
  FOR(t, steps) {
    FOR(i, N) d_p[i][i] += 1.0 / steps, d_q.log_weight[i] += importance[t] * d_p[i][i];
    step_back(&q, history[t], weight, d_p, &d_q);
  }
  FOR(i, N) {
    FOR(j, N) d_plant.a[i][j] += d_q.a[i][j];
    FOR(j, M) d_plant.b[i][j] += d_q.b[i][j];
  }
  FOR(i, N + M) d_plant.log_weight[i] += d_q.log_weight[i] * weight[i];
  free(history);
  return total / steps;
}
