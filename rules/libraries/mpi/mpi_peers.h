/* A communicator of our own for each pair of ranks, on which no receive of the program's can take an adjoint.
 *
 * A duplicate of the program's communicator would need all its ranks, and some may not be differentiating.
 */
#include <pthread.h>

typedef struct Peer {
  struct Peer *next;
  int world_rank, rank;
  MPI_Comm comm;
  unsigned sent;
} Peer;

/* By rising rank. Two ranks must agree on whether they are connected, so all objects of a program share this. */
__attribute__((weak)) struct {
  Peer *first;
  int are_connected, tags;
  pthread_mutex_t lock;
} peers;

SHARED int world_rank_of(MPI_Comm comm, int rank) {
  if (comm == MPI_COMM_WORLD) return rank;
  MPI_Group group, world;
  int is_inter, found;
  MPI_Comm_test_inter(comm, &is_inter);
  if (is_inter) MPI_Comm_remote_group(comm, &group);
  else MPI_Comm_group(comm, &group);
  MPI_Comm_group(MPI_COMM_WORLD, &world);
  MPI_Group_translate_ranks(group, 1, &rank, world, &found);
  MPI_Group_free(&group), MPI_Group_free(&world);
  if (found == MPI_UNDEFINED) fail("error: cannot differentiate a message to or from outside MPI_COMM_WORLD\n");
  return found;
}

SHARED Peer *peer_of(MPI_Comm comm, int rank) {
  int world_rank = world_rank_of(comm, rank), *last_tag, is_set;
  pthread_mutex_lock(&peers.lock);
  if (!peers.tags) MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, &last_tag, &is_set), peers.tags = *last_tag;
  Peer **link = &peers.first, *peer;
  while ((peer = *link) && peer->world_rank < world_rank) link = &peer->next;
  if (!peer || peer->world_rank != world_rank) {
    peer = workspace(sizeof *peer);
    *peer = (Peer){.next = *link, .world_rank = world_rank, .comm = MPI_COMM_NULL};
    *link = peer, peers.are_connected = 0;
  }
  pthread_mutex_unlock(&peers.lock);
  return peer;
}

HELPER int next_number(Peer *peer) { return __atomic_fetch_add(&peer->sent, 1, __ATOMIC_RELAXED) % peers.tags; }

SHARED void connect_to(Peer *peer) {
  int own;
  MPI_Comm_rank(MPI_COMM_WORLD, &own);
  peer->rank = peer->world_rank > own;
  int ranks[2] = {own, own};
  ranks[peer->rank] = peer->world_rank;
  MPI_Group world, pair;
  MPI_Comm_group(MPI_COMM_WORLD, &world);
  MPI_Group_incl(world, 1 + (peer->world_rank != own), ranks, &pair);
  if (CONNECT(pair, peers.tags, &peer->comm))
    fail("error: MPI has no communicator left for adjoint messages\n");
  MPI_Group_free(&pair), MPI_Group_free(&world);
}

/* Comes before anything in the reverse sweep that may block. All ranks take their pairs in one order, so none waits for
 * ever. */
SHARED void connect_peers(void) {
  pthread_mutex_lock(&peers.lock);
  for (Peer *peer = peers.are_connected ? NULL : peers.first; peer; peer = peer->next)
    if (peer->comm == MPI_COMM_NULL) connect_to(peer);
  peers.are_connected = 1;
  pthread_mutex_unlock(&peers.lock);
}
