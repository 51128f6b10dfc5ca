#define OUTER_FORWARD 0
#define INNER_FORWARD 0
#include "descent.h"
