/* Derived datatypes. One that is made of doubles alone is a list of places in its buffer. */

SHARED int holds_only_doubles(MPI_Datatype type) {
  int integers, addresses, count, combiner, holds = 1;
  MPI_Type_get_envelope(type, &integers, &addresses, &count, &combiner);
  if (combiner == MPI_COMBINER_NAMED) return type == MPI_DOUBLE;
  MPI_Datatype *parts = workspace(count * sizeof *parts);
  void *room = workspace((integers + addresses) * sizeof(MPI_Aint));
  MPI_Type_get_contents(type, integers, addresses, count, (int *)((MPI_Aint *)room + addresses), room, parts);
  for (int k = 0, unused; k < count; k++) {
    holds &= holds_only_doubles(parts[k]);
    MPI_Type_get_envelope(parts[k], &unused, &unused, &unused, &combiner);
    if (combiner != MPI_COMBINER_NAMED) MPI_Type_free(parts + k);
  }
  free(parts), free(room);
  return holds;
}

HELPER void fail_datatype(void) {
  fail("error: cannot differentiate a message whose datatype is a variable, unless that is made of aligned doubles\n"
       "help: write the datatype at the call, or send the other fields separately\n");
}

/* The index of each double that `*count` items cover, in the order of the message. `*count` becomes their number.
 * MPI is made to tell them, by packing an array that holds its own indices. */
SHARED long *places_of(void *buffer, long *count, MPI_Datatype type) {
  MPI_Aint first, span, unused, step;
  int size, position = 0;
  MPI_Type_get_true_extent(type, &first, &span), MPI_Type_get_extent(type, &unused, &step), MPI_Type_size(type, &size);
  long items = *count > 0 && size ? *count : 0, reach = items ? (items - 1) * step : 0;
  if (!holds_only_doubles(type) || (items && !buffer) || (first | span | reach) % 8) fail_datatype();
  long low = (first + (reach < 0 ? reach : 0)) / 8, length = (span + labs(reach)) / 8;
  long *indices = workspace(length * 8), *places = workspace(items * size);
  for (long i = 0; i < length; i++) indices[i] = low + i;
  if (items) MPI_Pack(indices - low, items, type, places, items * size, &position, MPI_COMM_SELF);
  free(indices);
  *count = items * size / 8;
  for (long i = 0; i < *count; i++)
    if (places[i] < low || places[i] >= low + length) fail_datatype();
  return places;
}
