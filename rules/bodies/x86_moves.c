/* The x86 intrinsics that move lanes, in registers or through memory, and that clang does not lower to plain IR. */
#include "x86.h"

/* A mask chooses by the sign bit of each lane. */
#define BLEND(V, Bits, name) BODY(V, X86(name), V a, V b, V mask) { return (Bits)mask < 0 ? b : a; }
BLEND(F4, I4, "sse41.blendvps")
BLEND(D2, L2, "sse41.blendvpd")
BLEND(F8, I8, "avx.blendv.ps.256")
BLEND(D4, L4, "avx.blendv.pd.256")

BODY(F4, X86("sse41.insertps"), F4 a, F4 b, unsigned char control) {
  float moved = b[control >> 6];
  EACH_LANE(4) a[i] = control >> i & 1 ? 0 : (control >> 4 & 3) == i ? moved : a[i];
  return a;
}

#define PERMUTE(V, name, lane, ...)       \
  BODY(V, X86(name), __VA_ARGS__) {       \
    V result = 0;                         \
    EACH_LANE(LANES(V)) result[i] = lane; \
    return result;                        \
  }
#define WITHIN_FOURS(V, Index, name) PERMUTE(V, name, a[i / 4 * 4 + (index[i] & 3)], V a, Index index)
#define WITHIN_TWOS(V, Index, name) PERMUTE(V, name, index[i] & 2 ? a[i | 1] : a[i & ~1], V a, Index index)
#define INDEXED(V, a) a[index[i] & (LANES(V) - 1)]
#define ACROSS(V, Index, name) PERMUTE(V, name, INDEXED(V, a), V a, Index index)
#define ACROSS_TWO(V, Index, name) \
  PERMUTE(V, name, index[i] & LANES(V) ? INDEXED(V, b) : INDEXED(V, a), V a, Index index, V b)
WITHIN_FOURS(F4, I4, "avx.vpermilvar.ps")
WITHIN_FOURS(F8, I8, "avx.vpermilvar.ps.256")
WITHIN_FOURS(F16, I16, "avx512.vpermilvar.ps.512")
WITHIN_TWOS(D2, L2, "avx.vpermilvar.pd")
WITHIN_TWOS(D4, L4, "avx.vpermilvar.pd.256")
WITHIN_TWOS(D8, L8, "avx512.vpermilvar.pd.512")
ACROSS(F8, I8, "avx2.permps")
ACROSS(F16, I16, "avx512.permvar.sf.512")
ACROSS(D4, L4, "avx512.permvar.df.256")
ACROSS(D8, L8, "avx512.permvar.df.512")
ACROSS_TWO(F4, I4, "avx512.vpermi2var.ps.128")
ACROSS_TWO(F8, I8, "avx512.vpermi2var.ps.256")
ACROSS_TWO(F16, I16, "avx512.vpermi2var.ps.512")
ACROSS_TWO(D2, L2, "avx512.vpermi2var.pd.128")
ACROSS_TWO(D4, L4, "avx512.vpermi2var.pd.256")
ACROSS_TWO(D8, L8, "avx512.vpermi2var.pd.512")

/* Memory under a lane that is masked off is not touched: it may not exist. */
#define UNALIGNED(T, address) (((struct __attribute__((packed)) { T value; } *)(address))->value)
#define MASKED_MEMORY(V, T, Bits, type)                                        \
  BODY(V, X86("avx.maskload." type), T *memory, Bits mask) {                   \
    V result = 0;                                                              \
    EACH_LANE(LANES(V)) if (mask[i] < 0) result[i] = UNALIGNED(T, memory + i); \
    return result;                                                             \
  }                                                                            \
  BODY(void, X86("avx.maskstore." type), T *memory, Bits mask, V a) {          \
    EACH_LANE(LANES(V)) if (mask[i] < 0) UNALIGNED(T, memory + i) = a[i];      \
  }
MASKED_MEMORY(F4, float, I4, "ps")
MASKED_MEMORY(F8, float, I8, "ps.256")
MASKED_MEMORY(D2, double, L2, "pd")
MASKED_MEMORY(D4, double, L4, "pd.256")

/* Where there are fewer indices than lanes, the rest are zero. */
#define GATHER(V, T, Bits, Index, type)                                                         \
  BODY(V, X86("avx2.gather." type), V other, char *base, Index index, V mask, char scale) {     \
    V result = 0;                                                                               \
    EACH_LANE(LANES(V) < LANES(Index) ? LANES(V) : LANES(Index)) {                              \
      result[i] = ((Bits)mask)[i] < 0 ? UNALIGNED(T, base + (long)index[i] * scale) : other[i]; \
    }                                                                                           \
    return result;                                                                              \
  }
GATHER(F4, float, I4, I4, "d.ps")
GATHER(F8, float, I8, I8, "d.ps.256")
GATHER(F4, float, I4, L2, "q.ps")
GATHER(F4, float, I4, L4, "q.ps.256")
GATHER(D2, double, L2, I4, "d.pd")
GATHER(D4, double, L4, I4, "d.pd.256")
GATHER(D2, double, L2, L2, "q.pd")
GATHER(D4, double, L4, L4, "q.pd.256")
