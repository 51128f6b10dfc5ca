/* Whole Jacobians and Hessians from batches of derivatives. All languages share this; docs/sparse.md has an outline. */
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "../../tools/include/enzyme/sparse.h"

#define EXPORT(name) __asm__("enzyme.jacobians." name)

#include "kernels.h"
#include "memory.h"

#include "dense.h"
#include "graph.h"
#include "sets.h"

#include "colouring.h"
#include "sweeps.h"

#include "sparse.h"
