"""Calls of the program's own procedures."""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import consume
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, sequence, statement


@shape(14, loops=1, applies=lambda scope: scope.procedures)
def call(scope: Scope) -> Node:
    result = scope.fresh("result")
    arguments = f"({scope.source().name}, {scope.destination().name}, @, n)"
    use = "" if scope.chance(0.2) else f"{scope.target()} += 0.3 * {result};"
    if scope.chance(0.3):
        callee = f"(@ ? {scope.pick(scope.procedures)} : {scope.pick(scope.procedures)})"
        return statement(f"{{\nreal {result} = {callee}{arguments};\n{use}\n}}", scope.condition(), scope.value(1))
    return statement(f"{{\nreal {result} = {scope.pick(scope.procedures)}{arguments};\n{use}\n}}", scope.value(1))


@shape(8, loops=1, applies=lambda scope: scope.procedures)
def call_that_overwrites(scope: Scope) -> Node:
    """The callee may change what a loop before it has read."""
    array = scope.destination().name
    overwrite = f"{scope.variable()} += 0.3 * {scope.pick(scope.procedures)}({scope.source().name}, {array}, @, n);"
    return sequence([consume(scope, array), statement(overwrite, scope.value(1))])
