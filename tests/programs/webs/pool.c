/* Records of several kinds come from one pool, which uses each block again for other kinds. So a word is a pointer, a
 * float and an integer in turn. They are updated through tables that lack `const`, and counted through pointers. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

#ifndef REAL
#define REAL double
#endif
typedef REAL real;

extern int enzyme_width, enzyme_dup;
typedef struct { double lane[2]; } Pair;
typedef struct { void *tape; double value; } Taped;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...), __enzyme_reverse(void *, ...);
Pair __enzyme_fwddiff_pair(void *, ...);
Taped __enzyme_augmentfwd(void *, ...);

typedef struct Part Part;
typedef struct { void (*update)(Part *); void (*count)(Part *, long *); } Kind;
struct Part { Kind *kind; Part *source; real value; };
typedef struct { int age; real speed; char flag; real load; } State;
typedef struct { Part part; State now, before; } Mass;
typedef struct { Part part; Part *ends[2]; uintptr_t key; long turns; uint64_t bits; } Link;
typedef union Block { union Block *next; Mass mass; Link link; } Block;
typedef struct { Block *spare; void **parts, **blocks; int count, made; long total; } World;

static void *take(World *world) {
  Block *block = world->spare;
  if (block) return world->spare = block->next, block;
  world->blocks = realloc(world->blocks, (world->made + 1) * sizeof(void *));
  return world->blocks[world->made++] = malloc(sizeof(Block));
}

static void give_back(World *world, void *block) { ((Block *)block)->next = world->spare, world->spare = block; }

static void update_mass(Part *part) {
  Mass *mass = (Mass *)part;
  mass->before = mass->now;
  mass->now.speed += sin(part->source->value) * mass->before.load;
  mass->now.age++;
  part->value += (real)0.3 * mass->now.speed - (real)0.1 * mass->before.speed;
}

static void update_link(Part *part) {
  Link *link = (Link *)part;
  link->key = (uintptr_t)link->ends[0] * 31 ^ (uintptr_t)link->ends[1];
  real earlier;
  memcpy(&earlier, &link->bits, sizeof earlier);
  part->value = link->ends[link->turns++ & 1]->value * part->source->value + earlier;
  memcpy(&link->bits, &part->value, sizeof earlier);
}

static void count_mass(Part *part, long *count) { *count = ((Mass *)part)->now.age; }
static void count_link(Part *part, long *count) { *count = ((Link *)part)->turns - 5; }
static Kind masses = {update_mass, count_mass}, links = {update_link, count_link};

static Part *make(World *world, int k, Part *source, real value) {
  Part *part = take(world);
  if (k % 2) *(Link *)part = (Link){{&links, source, value}, {source, source->source}};
  else *(Mass *)part = (Mass){{&masses, source ? source : part, value}, {0, value / 2, 'm', value * value}};
  return part;
}

static double run(double gain) {
  World *world = calloc(1, sizeof *world);
  for (Part *last = NULL; world->count < 4; world->count++) {
    world->parts = realloc(world->parts, (world->count + 1) * sizeof(void *));
    world->parts[world->count] = last = make(world, world->count, last, gain / (1 + world->count));
  }
  for (int t = 0; t < 6; t++) {
    for (int i = 0; i < world->count; i++) {
      Part *part = world->parts[i];
      long count;
      part->kind->update(part);
      part->kind->count(part, &count);
      world->total += count;
    }
    Part *last = world->parts[3], *source = last->source;
    real value = last->value;
    give_back(world, last);
    world->parts[3] = make(world, t, source, value);
  }
  double result = ((Part *)world->parts[3])->value + 1e-3 * world->total * gain;
  while (world->made) free(world->blocks[--world->made]);
  free(world->blocks), free(world->parts), free(world);
  return result;
}

int main(void) {
  double gain = 0.4, step = sizeof(real) == 8 ? 1e-6 : 2e-3, tolerance = sizeof(real) == 8 ? 1e-7 : 2e-3;
  double want = (run(gain + step) - run(gain - step)) / (2 * step);
  CHECK_TOL(__enzyme_autodiff((void *)run, gain), want, tolerance);
  CHECK_TOL(__enzyme_fwddiff((void *)run, gain, 1.0), want, tolerance);
#ifdef EVERY_MODE
  CHECK_TOL(__enzyme_fwddiff_pair((void *)run, enzyme_width, 2, gain, 1.0, -3.0).lane[1], -3 * want, tolerance);
  Taped taped = __enzyme_augmentfwd((void *)run, gain);
  CHECK_TOL(__enzyme_reverse((void *)run, gain, 1.0, taped.tape), want, tolerance);
#endif
  return check_done();
}
