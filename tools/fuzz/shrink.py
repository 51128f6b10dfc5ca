"""Makes a failing program small, by changes that keep it well defined."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace

from tools.fuzz.program import Calling, Program, without_unused_functions
from tools.fuzz.tree import Kind, Node, expression

_SIMPLEST = expression("(real)0.7")


def shrink(program: Program, still_fails: Callable[[Program], bool]) -> Program:
    """Greedy, with the largest changes first. `still_fails` must be false for a program that does not compile."""
    for changes in (_plainer_calls, _fewer_statements, _smaller_expressions, _fewer_statements):
        tried = 0  # after a success, the changes before this one have failed already
        while tried < len(candidates := list(changes(program))):
            candidate = without_unused_functions(candidates[tried])
            if still_fails(candidate):
                program = candidate
            else:
                tried += 1
    return program


def _plainer_calls(program: Program) -> Iterator[Program]:
    calling = program.calling
    callings = [
        replace(calling, forward_width=0),
        replace(calling, reverse_width=0),
        replace(calling, forward_width=min(calling.forward_width, 1), reverse_width=min(calling.reverse_width, 1)),
        *(replace(calling, **{f.name: getattr(Calling(), f.name)}) for f in fields(Calling) if "width" not in f.name),
    ]
    return (replace(program, calling=c) for c in callings if c != calling and (c.forward_width or c.reverse_width))


def _fewer_statements(program: Program) -> Iterator[Program]:
    def changes(node: Node) -> Iterator[Node]:
        if node.kind is not Kind.SEQUENCE or node is program.functions:
            return
        for i, child in enumerate(node.children):
            inner = [part.children for part in child.children if part.kind is Kind.SEQUENCE and part.children]
            for replacement in [(), *inner]:
                yield replace(node, children=node.children[:i] + replacement + node.children[i + 1 :])

    return (replace(program, functions=changed) for changed in _anywhere(program.functions, changes))


def _smaller_expressions(program: Program) -> Iterator[Program]:
    def changes(node: Node) -> Iterator[Node]:
        if node.kind is Kind.EXPRESSION and node != _SIMPLEST:
            yield _SIMPLEST
            yield from node.children

    return (replace(program, functions=changed) for changed in _anywhere(program.functions, changes))


def _anywhere(node: Node, changes: Callable[[Node], Iterator[Node]]) -> Iterator[Node]:
    """Each tree that differs from `node` by one change, outermost first."""
    yield from changes(node)
    for i, child in reversed(list(enumerate(node.children))):
        for changed in _anywhere(child, changes):
            yield replace(node, children=(*node.children[:i], changed, *node.children[i + 1 :]))
