/* How many iterations should be taped at once? */
enum { GAUGES = 3 };

/* The bytes of a leaf's tape. The sum is least if they equal those of all checkpoints, so both grow as the root of the
 * count. */
HELPER size_t leaf_bytes(double count, size_t checkpoint, size_t each) {
  double bytes = __builtin_sqrt(count * (double)checkpoint * (double)each);
  return (size_t)(bytes < 0x1p62 ? bytes : 0x1p62) + each / 2;
}

/* Where the first gauge would reach zero, from two states that lie `between` iterations apart; zero if none is closing.
 * Time steps may grow, so it looks no further than four times `done`. A wrong guess then costs little more than none. */
HELPER double likely_count(const char *earlier, const char *later, size_t between, size_t done) {
  double count = 0;
  for (int k = 1; k <= GAUGES; k++) {
    double before, now;
    memcpy(&before, earlier + 8 * k, 8), memcpy(&now, later + 8 * k, 8);
    if (!__builtin_isfinite(before) || !__builtin_isless(__builtin_fabs(now), __builtin_fabs(before))) continue;
    double left = __builtin_fabs(now), pace = (__builtin_fabs(before) - left) / between;
    double guess = done + (left < 3 * pace * done ? left / pace : 3 * done);
    if (!count || guess < count) count = guess;
  }
  return count;
}
