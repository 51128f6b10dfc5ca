"""Pieces of text that many shapes share."""

from tools.fuzz.scope import Scope
from tools.fuzz.tree import Node, statement


def count(index: str, limit: str = "n") -> str:
    return f"for (int {index} = 0; {index} < {limit}; {index}++)"


def in_entry(scope: Scope) -> bool:
    return scope.is_entry


def count_steps(scope: Scope, step: str) -> str:
    return count(step, "steps" if scope.is_entry else "3")


def consume(scope: Scope, array: str) -> Node:
    """Makes a temporary array reach the result."""
    i = scope.fresh("i")
    return statement(f"{count(i)} {scope.variable()} += 0.2 * @;", scope.in_loop(i).using(f"{array}[{i}]"))


def storage(scope: Scope, name: str) -> tuple[str, str]:
    """The declaration of an uninitialised array, and its release."""
    on_heap = (f"real *{name} = (real *)malloc((n + 4) * sizeof(real));", f"free({name});")
    return scope.pick([on_heap, on_heap, (f"real {name}[ROW];", ""), (f"real {name}[n + 4];", "")])


def filled(scope: Scope, name: str) -> tuple[str, str]:
    """The declaration of an initialised array, and its release."""
    if scope.chance(0.15):
        return f"real *{name} = (real *)calloc(n + 4, sizeof(real));", f"free({name});"
    (declare, release), source, i = storage(scope, name), scope.source().name, scope.fresh("i")
    fills = [
        f"memcpy({name}, {source}, (n + 4) * sizeof(real));",
        f"memset({name}, 0, (n + 4) * sizeof(real));",
        f"{count(i, 'n + 4')} {name}[{i}] = {source}[{i}];",
        f"{count(i, 'n + 4')} {name}[{i}] = {source}[{i}] * {scope.variable()};",
    ]
    return f"{declare}\n{scope.pick(fills)}", release


def repeated(scope: Scope, body: Node) -> Node:
    """Mostly in a time loop, which is what gets checkpointed."""
    if scope.loops_left < 2 or scope.chance(0.2):
        return body
    return statement(f"{count_steps(scope, scope.fresh('t'))} {{\n@\n}}", body)


def any_matrix(scope: Scope) -> str:
    return scope.pick([array.name for array in scope.arrays if array.is_matrix])


def writable_arguments(scope: Scope) -> list[str]:
    return [array.name for array in scope.arrays if array.writable and array.is_matrix]
