/* Finds the comparisons of floats at which the two sides of a difference part from the run between them.
 *
 * The traced copy records its outcomes at the point itself, and is held to them on each side. That gives the differences
 * of the piece of the function which was differentiated.
 */
static enum { FREE, RECORDING, HELD } deciding;
static int64_t decided;

static void note_parting(const char *place) {
  for (int k = 0; k < MOST_PARTINGS; k++) {
    if (!shared->partings[k]) shared->partings[k] = place;
    if (shared->partings[k] == place) return;
  }
}

int decide(int outcome, const char *place) ENTRY("decide");
int decide(int outcome, const char *place) {
  if (deciding == FREE || decided == MOST_DECISIONS) return outcome;
  Decision *decision = shared->decisions + decided++;
  if (deciding == RECORDING) *decision = (Decision){place, outcome};
  /* Something else, such as a rounding to an integer, has led this run another way. */
  if (decision->place != place) return deciding = FREE, outcome;
  if (decision->outcome != outcome) note_parting(place);
  return decision->outcome;
}

static void list_partings(char *text, size_t room) {
  for (size_t k = 0, used = 0; k < MOST_PARTINGS && shared->partings[k] && used < room; k++)
    used += snprintf(text + used, room - used, "%s%s", k ? " and at " : "", shared->partings[k]);
}
