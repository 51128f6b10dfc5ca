/* The float type of a file of programs. Truth and tested code both use it for what has no derivative. */
#pragma once

#ifdef SINGLE
typedef float number;
#else
typedef double number;
#endif
