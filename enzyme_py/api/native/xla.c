/* The one handler that XLA calls for every operation. Its only attribute is a kernel's number, followed by a plan.
 *
 * The number is a hash, and not an address, so that a program which JAX has cached or exported cannot jump astray.
 */
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>

#include "xla/ffi/api/c_api.h"

typedef const char *Run(const int64_t *plan, void *const *arrays);

typedef struct Kernel {
  struct Kernel *next;
  int64_t number;
  Run *run;
  const char *name;
} Kernel;

static Kernel *_Atomic kernels;

/* Python holds its lock meanwhile, and keeps the name. */
void py_register(Kernel *kernel) { kernel->next = kernels, kernels = kernel; }

static XLA_FFI_Error *failure(XLA_FFI_CallFrame *frame, const char *name, const char *message) {
  char text[4500];
  snprintf(text, sizeof text, "`%s` %s", name, message);
  XLA_FFI_Error_Create_Args arguments = {XLA_FFI_Error_Create_Args_STRUCT_SIZE, NULL, text, XLA_FFI_Error_Code_ABORTED};
  return frame->api->XLA_FFI_Error_Create(&arguments);
}

XLA_FFI_Error *py_handler(XLA_FFI_CallFrame *frame) {
  if (frame->extension_start && frame->extension_start->type == XLA_FFI_Extension_Metadata) {
    XLA_FFI_Metadata *metadata = ((XLA_FFI_Metadata_Extension *)frame->extension_start)->metadata;
    metadata->api_version =
        (XLA_FFI_Api_Version){XLA_FFI_Api_Version_STRUCT_SIZE, NULL, XLA_FFI_API_MAJOR, XLA_FFI_API_MINOR};
    metadata->traits = 0;
    return NULL;
  }
  const int64_t *words = ((XLA_FFI_Array *)frame->attrs.attrs[0])->data;
  Kernel *kernel = kernels;
  while (kernel && kernel->number != words[0]) kernel = kernel->next;
  if (!kernel) return failure(frame, "Function", "was traced in another process; trace it in this one");
  void *arrays[frame->args.size + frame->rets.size];
  for (int64_t k = 0; k < frame->args.size; k++) arrays[k] = ((XLA_FFI_Buffer *)frame->args.args[k])->data;
  for (int64_t k = 0; k < frame->rets.size; k++)
    arrays[frame->args.size + k] = ((XLA_FFI_Buffer *)frame->rets.rets[k])->data;
  /* XLA flushes subnormal numbers to zero. The function was not written for that, and shadows rely on them. */
  fenv_t environment;
  fegetenv(&environment), fesetenv(FE_DFL_ENV);
  const char *message = kernel->run(words + 1, arrays);
  fesetenv(&environment);
  return message ? failure(frame, kernel->name, message) : NULL;
}
