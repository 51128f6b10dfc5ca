// Linked with `--wrap`, this stands in where qemu differs from a kernel.
#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int __real_madvise(void *, size_t, int), __real_mprotect(void *, size_t, int);
long __real_syscall(long, ...);

/* qemu reports the size of page that it is told to, and then accepts addresses in smaller ones. */
static void *aligned(void *address) {
  if (sysconf(_SC_PAGESIZE) != 65536 || (uintptr_t)address % 65536) abort();
  return address;
}
int __wrap_madvise(void *address, size_t size, int advice) { return __real_madvise(aligned(address), size, advice); }
int __wrap_mprotect(void *address, size_t size, int access) { return __real_mprotect(aligned(address), size, access); }

/* It has no seccomp, and no child process that ends without a signal. */
int __wrap_prctl(int option, ...) { return 0; }
long __wrap_syscall(long number, long a, long b, long c, long d, long e) {
  return __real_syscall(number, number == SYS_clone ? a | SIGCHLD : a, b, c, d, e);
}
