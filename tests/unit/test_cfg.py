"""Orders, dominators and loops of small random graphs, against their definitions."""

from collections.abc import Iterator
from itertools import product
from random import Random

from enzyme_py.ir.cfg import Flow, components, reachable
from enzyme_py.ir.module import Module

Graph = dict[int, list[int]]


def graphs() -> Iterator[Graph]:
    """Node 0 is the entry, and the last node the only one that returns."""
    for seed in range(300):
        random = Random(seed)
        last = random.randint(2, 8)
        yield {
            node: [node + 1] * (random.random() < 0.85) + random.sample(range(1, last + 1), random.randint(0, 2))
            for node in range(last)
        } | {last: []}


def reach(graph: Graph, start: int, avoiding: int | None = None) -> set[int]:
    found = {start} - {avoiding}
    for _ in graph:
        found |= {target for node in found for target in graph[node] if target != avoiding}
    return found


def flows() -> Iterator[tuple[Graph, Flow, dict]]:
    """The part of each graph that lies on a path to the return, its flow, and the number of each block."""
    for graph in graphs():
        last, lines = max(graph), []
        for node, targets in graph.items():
            cases = " ".join(f"i32 {k}, label %b{target}" for k, target in enumerate(targets[1:]))
            end = "ret void" if node == last else "unreachable"
            lines += [f"b{node}:", f"  switch i32 %k, label %b{targets[0]} [ {cases} ]" if targets else f"  {end}"]
        if live := {node for node in reach(graph, 0) if last in reach(graph, node)}:
            function = Module("\n".join(["define void @f(i32 %k) {", *lines, "}", ""])).parse("f")
            numbers = {block: node for node, block in enumerate(function.blocks)}
            yield {node: [t for t in graph[node] if t in live] for node in live}, Flow(function), numbers


def test_components_reach_each_other_and_follow_what_they_lead_to() -> None:
    for graph in graphs():
        found = components(graph, graph.__getitem__)
        assert sorted(node for component in found for node in component) == list(graph)
        place = {node: k for k, component in enumerate(found) for node in component}
        for node in graph:
            ahead = reach(graph, node)
            assert set(reachable([node], graph.__getitem__)) == ahead
            assert set(found[place[node]]) == {other for other in ahead if node in reach(graph, other)}
            assert all(place[other] <= place[node] for other in ahead), graph


def test_a_dominator_lies_on_every_path() -> None:
    for graph, flow, number in flows():
        assert sorted(number[block] for block in flow.order) == sorted(graph)
        after = flow.post_dominators()
        for a, b in product(flow.order, repeat=2):
            assert flow.dominators.dominates(a, b) == (number[b] not in reach(graph, 0, number[a])), graph
            assert after.dominates(a, b) == (max(graph) not in reach(graph, number[b], number[a])), graph


def test_a_loop_is_what_reaches_a_back_edge_and_stays_together() -> None:
    depths = set()
    for graph, flow, number in flows():
        bodies = {}
        for header in graph:
            if latches := {n for n in graph if header in graph[n] and n not in reach(graph, 0, header)}:
                bodies[header] = {header} | {n for n in graph if reach(graph, n, header) & latches}
        assert {number[loop.header]: {number[b] for b in loop.blocks} for loop in flow.loops} == bodies, graph
        for loop in flow.loops:
            start = flow.order.index(loop.header)
            assert flow.order[start : start + len(loop.blocks)] == list(loop.blocks), graph
            assert loop.depth == sum(number[loop.header] in body for body in bodies.values())
            depths.add(loop.depth)
    assert depths >= {1, 2, 3}
