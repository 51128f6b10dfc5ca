/* The decompositions of Eigen whose iterations skip what is zero, and so have the wrong slope there. */
#include "storage.h"

#include "../algebra/spectral.h"

#include "svd.h"
#include "symmetric.h"

#include "schur.h"
