#define OUTER_FORWARD 1
#define INNER_FORWARD 0
#include "descent.h"
