#define OUTER_FORWARD 1
#define INNER_FORWARD 1
#include "descent.h"
