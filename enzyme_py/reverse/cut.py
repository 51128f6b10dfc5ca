"""A minimum cut, by Dinic's algorithm."""

from collections.abc import Hashable

UNCUTTABLE = 1 << 200
SOURCE, SINK = "source", "sink"


class Network:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {SOURCE: 0, SINK: 1}
        self._edges: list[list[int]] = [[], []]
        self._heads: list[int] = []
        self._room: list[int] = []

    def _number(self, node: Hashable) -> int:
        if node not in self._numbers:
            self._numbers[node] = len(self._edges)
            self._edges.append([])
        return self._numbers[node]

    def connect(self, tail: Hashable, head: Hashable, capacity: int = UNCUTTABLE) -> None:
        for start, end, room in (
            (self._number(tail), self._number(head), capacity),
            (self._number(head), self._number(tail), 0),
        ):
            self._edges[start].append(len(self._heads))
            self._heads.append(end)
            self._room.append(room)

    def sink_side(self) -> set[Hashable]:
        """The smallest set of nodes, the sink among them, that a minimum cut parts from the source."""
        while (distances := self._distances())[0] >= 0:
            self._saturate(distances)
        return {node for node, number in self._numbers.items() if distances[number] >= 0}

    def _distances(self) -> list[int]:
        """To the sink, along edges with room; -1 where there is no way."""
        distances, queue = [-1] * len(self._edges), [1]
        distances[1] = 0
        for node in queue:
            for edge in self._edges[node]:
                if self._room[edge ^ 1] and distances[tail := self._heads[edge]] < 0:
                    distances[tail] = distances[node] + 1
                    queue.append(tail)
        return distances

    def _saturate(self, distances: list[int]) -> None:
        heads, room, tried = self._heads, self._room, [0] * len(self._edges)
        path: list[int] = []
        while True:
            node = heads[path[-1]] if path else 0
            if node == 1:
                flow = min(room[edge] for edge in path)
                for edge in path:
                    room[edge] -= flow
                    room[edge ^ 1] += flow
                del path[next(k for k, edge in enumerate(path) if not room[edge]) :]
            elif tried[node] < len(self._edges[node]):
                edge = self._edges[node][tried[node]]
                if room[edge] and distances[heads[edge]] == distances[node] - 1 >= 0:
                    path.append(edge)
                else:
                    tried[node] += 1
            elif path:
                tried[heads[path.pop() ^ 1]] += 1
            else:
                return
