// Each NEON intrinsic on floats: a derivative's value has the processor's bits, and its slopes are those of differences.
#include <arm_neon.h>
#include <string.h>
#include "check.h"

enum { N = 16 };
#define ROUGHLY 1e-5
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

/* `body` reads x and writes y. The slopes of an estimate are those of `model`. */
#define MODELLED(name, T, body, model)                                                   \
  static void name(const T *x, T *y) { body; }                                           \
  static void name##_model(const T *x, T *y) { model; }                                  \
  __attribute__((constructor)) static void name##_check(void) {                          \
    T x[N], v[N], w[N], up[N], down[N], dx[N] = {0};                                     \
    T plain[N] = {0}, y[N] = {0}, again[N] = {0}, dy[N] = {0}, high[N] = {0}, low[N] = {0}; \
    for (int i = 0; i < N; i++) {                                                        \
      x[i] = 0.6 + (7 * i + 3) % 16 / 7.0, v[i] = (5 * i % 7 - 2.125) / 4, w[i] = 1 + i % 3; \
      up[i] = x[i] + v[i] / 128, down[i] = x[i] - v[i] / 128;                            \
    }                                                                                    \
    name(x, plain), name##_model(up, high), name##_model(down, low);                     \
    __enzyme_fwddiff(name, x, v, y, dy);                                                 \
    double along = 0, back = 0, size = 0;                                                \
    for (int i = 0; i < N; i++) along += w[i] * dy[i], size += fabs(dy[i]);              \
    __enzyme_autodiff(name, x, dx, again, w);                                            \
    int before = check_failures;                                                         \
    for (int i = 0; i < N; i++) {                                                        \
      CHECK_TOL(dy[i], 64 * (high[i] - low[i]), 1e-3 + ROUGHLY);                          \
      back += dx[i] * v[i];                                                              \
    }                                                                                    \
    CHECK_TOL(back, along, ROUGHLY);                                                      \
    CHECK(size > 0 && !memcmp(y, plain, sizeof y) && !memcmp(again, plain, sizeof y), 1); \
    if (check_failures > before) puts("in " #name);                                      \
  }
#define CASE(name, T, ...) MODELLED(name, T, ({ __VA_ARGS__; }), name(x, y))

#define LANEWISE(op, T, q, s, n) CASE(op##q##s##_, T, vst1##q##_##s(y, op##q##_##s(vld1##q##_##s(x), vld1##q##_##s(x + n))))
#define ACROSS(op, T, q, s, n) CASE(op##q##s##_, T, y[0] = op##q##_##s(vld1##q##_##s(x)))
#define EACH_SHAPE(kind, op) kind(op, float, , f32, 2) kind(op, float, q, f32, 4) kind(op, double, q, f64, 2)
#define EXTREMES(kind, before, after)                                           \
  EACH_SHAPE(kind, v##before##max##after) EACH_SHAPE(kind, v##before##min##after) \
  EACH_SHAPE(kind, v##before##maxnm##after) EACH_SHAPE(kind, v##before##minnm##after)

EXTREMES(LANEWISE, , )
EXTREMES(LANEWISE, p, )
EXTREMES(ACROSS, , v)
EACH_SHAPE(LANEWISE, vpadd)
EACH_SHAPE(ACROSS, vaddv)
EACH_SHAPE(LANEWISE, vabd)
EACH_SHAPE(LANEWISE, vmulx)
EACH_SHAPE(LANEWISE, vrecps)
EACH_SHAPE(LANEWISE, vrsqrts)
CASE(scalars, double, y[0] = vabdd_f64(x[0], x[1]) + vrecpsd_f64(x[2], x[3]) + vmulxd_f64(x[4], x[5]))

#define A vld1q_f32(x)
#define B vld1q_f32(x + 4)
#define C vld1q_f32(x + 8)
MODELLED(reciprocal, float, vst1q_f32(y, vrecpeq_f32(A)), vst1q_f32(y, 1 / A))
MODELLED(reciprocal_root, float, vst1q_f32(y, vrsqrteq_f32(A)), vst1q_f32(y, 1 / vsqrtq_f32(A)))
MODELLED(scalar_estimate, double, y[0] = vrecped_f64(x[0]), y[0] = 1 / x[0])
CASE(rounded_to_odd, double, vst1q_f64(y, vcvt_f64_f32(vcvtx_f32_f64(vld1q_f64(x)))), y[2] = vcvtxd_f32_f64(x[2]))
CASE(chosen, float, vst1q_f32(y, vbslq_f32(vcagtq_f32(A, B), A * C, B)))
CASE(fused, float, vst1q_f32(y, vfmaq_laneq_f32(vfmsq_f32(A, B, C), B, C, 2)))
CASE(whole_numbers, float, vst1q_f32(y, B * vcvtq_f32_s32(vcvtmq_s32_f32(A)) + C * vrndq_f32(A)))
CASE(shuffled, float, vst1q_f32(y, vzip1q_f32(A, B) * vextq_f32(A, C, 3) + vrev64q_f32(vtrn2q_f32(B, C))))

#define REGISTERS(n)                                                                                        \
  CASE(loaded##n, float, vst1q_f32_x##n(y, vld##n##q_f32(x)))                                               \
  CASE(stored##n, double, vst##n##q_f64(y, vld1q_f64_x##n(x)))                                              \
  CASE(spread##n, float, vst##n##_f32(y, vld##n##_dup_f32(x)))                                              \
  CASE(lane_loaded##n, float, vst1q_f32_x##n(y, vld##n##q_lane_f32(x + 5, vld1q_f32_x##n(x), 2)))           \
  CASE(lane_stored##n, double, vst##n##q_lane_f64(y, vld1q_f64_x##n(x), 1))
REGISTERS(2) REGISTERS(3) REGISTERS(4)

CASE(complex_sums, float, vst1q_f32(y, vcaddq_rot90_f32(A, B)), vst1q_f32(y + 4, vcaddq_rot270_f32(A, B)))
CASE(complex_products, float, vst1q_f32(y, vcmlaq_f32(A, B, C)), vst1q_f32(y + 4, vcmlaq_rot90_f32(A, B, C)),
     vst1q_f32(y + 8, vcmlaq_rot180_f32(A, B, C)), vst1q_f32(y + 12, vcmlaq_rot270_f32(A, B, C)))

#define HALVES(a, b) vcombine_f16(vcvt_f16_f32(a), vcvt_f16_f32(b))
/* Their tangents are rounded to half precision too. */
#undef ROUGHLY
#define ROUGHLY 3e-3
MODELLED(halved, float, vst1q_f32(y, vcvt_f32_f16(vcvt_f16_f32(A))), vst1q_f32(y, A))
MODELLED(widened, float, vst1q_f32(y, vfmlslq_high_f16(vfmlalq_low_f16(A, HALVES(A, B), HALVES(C, A)), HALVES(A, B), HALVES(B, C))),
         vst1q_f32(y, A + A * C - B * C))

int main(void) { return check_done(); }
