"""The minimum cut, against a search through every cut of small random networks."""

from itertools import combinations
from random import Random

from enzyme_py.reverse.cut import SINK, SOURCE, UNCUTTABLE, Network


def test_the_sink_side_is_the_smallest_of_the_cheapest() -> None:
    for seed in range(400):
        random, network = Random(seed), Network()
        inner = range(random.randint(1, 7))
        edges = [
            (random.choice([SOURCE, *inner]), random.choice([SINK, *inner]), random.choice([0, 1, 2, 3, 8, UNCUTTABLE]))
            for _ in range(random.randint(0, 24))
        ]
        for edge in edges:
            network.connect(*edge)
        smallest_first = [{SINK, *some} for size in range(len(inner) + 1) for some in combinations(inner, size)]
        costs = [sum(c for tail, head, c in edges if head in side and tail not in side) for side in smallest_first]
        assert network.sink_side() == smallest_first[costs.index(min(costs))], edges


def test_a_path_may_be_longer_than_pythons_stack() -> None:
    network = Network()
    network.connect(SOURCE, 0)
    for node in range(5000):
        network.connect(node, node + 1, 1 if node == 2500 else 2)
    network.connect(5000, SINK)
    assert network.sink_side() == {SINK, *range(2501, 5001)}
