#define OUTER_FORWARD 0
#define INNER_FORWARD 1
#include "descent.h"
