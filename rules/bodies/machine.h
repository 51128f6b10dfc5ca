/* What the run-time library must know about the processor. */
#include <fenv.h>

/* A program that is not linked with libm has not called `feenableexcept`. */
#pragma weak feholdexcept
#pragma weak fesetenv

#ifdef __aarch64__

/* Above its 48 bits, an address may have the four of a memory tag. */
#define IS_NO_ADDRESS(word) (((word) & ~((uint64_t)15 << 56)) >> 48)
/* The kernel's pages have 4, 16 or 64 KB. */
#define PAGE_START(address) ((void *)((uintptr_t)(address) & -(uintptr_t)sysconf(_SC_PAGESIZE)))
/* Zero if the pages can be used. qemu takes any advice without a look at the address. */
#define POPULATE(start, size, advice) (madvise(start, size, advice) || msync(start, size, MS_ASYNC))

uint64_t get_control(void) __asm__("llvm.aarch64.get.fpcr"), get_status(void) __asm__("llvm.aarch64.get.fpsr");
void set_control(uint64_t) __asm__("llvm.aarch64.set.fpcr"), set_status(uint64_t) __asm__("llvm.aarch64.set.fpsr");

/* A trial neither traps nor leaves flags. */
typedef struct {
  uint64_t control, status;
} Environment;
enum { TRAPS = 0x9F00 };

static inline INLINE void hold_exceptions(Environment *saved) {
  saved->control = get_control(), saved->status = get_status();
  if (saved->control & TRAPS) set_control(saved->control & ~(uint64_t)TRAPS);
}

static inline INLINE void restore_exceptions(Environment *saved) {
  if (get_status() != saved->status) set_status(saved->status);
  if (get_control() != saved->control) set_control(saved->control);
}

#else

#define IS_NO_ADDRESS(word) ((word) >> 47)
#define PAGE_START(address) ((void *)((uintptr_t)(address) & -PAGE))
#define POPULATE madvise

/* A trial neither traps nor leaves flags. Where nothing traps, x86's control register is far quicker than libm. */
typedef struct {
  unsigned control;
  _Bool is_held;
  fenv_t all;
} Environment;

static inline INLINE void hold_exceptions(Environment *saved) {
  enum { MASKS = 0x1F80 };
  saved->control = __builtin_ia32_stmxcsr();
  if ((saved->is_held = (saved->control & MASKS) != MASKS && feholdexcept && fesetenv)) feholdexcept(&saved->all);
  else if ((saved->control & MASKS) != MASKS) __builtin_ia32_ldmxcsr(saved->control | MASKS);
}

static inline INLINE void restore_exceptions(Environment *saved) {
  if (saved->is_held) fesetenv(&saved->all);
  else if (__builtin_ia32_stmxcsr() != saved->control) __builtin_ia32_ldmxcsr(saved->control);
}

#endif
