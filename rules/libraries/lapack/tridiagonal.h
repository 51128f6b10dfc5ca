/* `gtsv` takes time in proportion to its order, so it is written out, and differentiated as ordinary code.
 *
 * Elimination with row interchanges. The three diagonals become those of U, of which `below` is then the highest. */
HELPER int solve_tridiagonal(long n, long k, Real *below, Real *middle, Real *above, Real *b, long down, long across) {
  for (long i = 0; i + 1 < n; i++) {
    int stays = MAGNITUDE(middle[i]) >= MAGNITUDE(below[i]), has_third = i + 2 < n;
    Real third = has_third ? above[i + 1] : 0;
    Real pivot = stays ? middle[i] : below[i], beside = stays ? above[i] : middle[i + 1], far = stays ? 0 : third;
    if (pivot == 0) return i + 1;
    Real factor = (stays ? below[i] : middle[i]) / pivot;
    middle[i + 1] = (stays ? middle[i + 1] : above[i]) - factor * beside;
    middle[i] = pivot, above[i] = beside;
    if (has_third) below[i] = far, above[i + 1] = stays ? third : -factor * third;
    for (long j = 0; j < k; j++) {
      Real *first = b + i * down + j * across, *second = first + down, top = stays ? *first : *second;
      *second = (stays ? *second : *first) - factor * top, *first = top;
    }
  }
  if (n > 0 && middle[n - 1] == 0) return n;
  for (long j = 0; j < k; j++) {
    Real next = 0, after_next = 0;
    for (long i = n - 1; i >= 0; i--) {
      Real *entry = b + i * down + j * across;
      Real rest = *entry - (i + 1 < n ? above[i] * next : 0) - (i + 2 < n ? below[i] * after_next : 0);
      after_next = next, next = *entry = rest / middle[i];
    }
  }
  return 0;
}
