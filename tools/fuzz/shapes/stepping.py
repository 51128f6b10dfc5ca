"""Time loops, which rewrite a state: where checkpoints and gathers apply."""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import consume, count, count_steps, filled, writable_arguments
from tools.fuzz.shapes.registry import any_statement, block, shape
from tools.fuzz.tree import Node, expression, sequence, statement, under


def _stencil(scope: Scope, i: str, left: str, middle: str, right: str) -> Node:
    linear = expression(f"(0.3 * {left} + 0.4 * {middle} + 0.25 * {right})")
    inner = scope.in_loop(i).with_values(left, right)
    return linear if scope.chance(0.3) else expression("(@ + 0.1 * @)", linear, inner.using(middle))


@shape(6, loops=2)
def stencil_with_two_buffers(scope: Scope) -> Node:
    t, i, now, then, first, second = (scope.fresh(stem) for stem in ("t", "i", "now", "next", "u", "u"))
    own_first = scope.chance(0.6)
    declare_first, release_first = filled(scope, first) if own_first else ("", "")
    declare_second, release_second = filled(scope, second)
    first = first if own_first else scope.destination().name
    advance = scope.pick(
        [
            f"real *swap = {now};\n{now} = {then};\n{then} = swap;",
            f"real *swap = {now};\n{now} = {then};\n{then} = swap;",
            f"{now} = {t} % 2 ? {first} : {second};\n{then} = {t} % 2 ? {second} : {first};",
            f"memcpy({now}, {then}, (n + 2) * sizeof(real));",
            f"{count(i)} {now}[{i} + 1] = {then}[{i} + 1];",
        ]
    )
    stencil = _stencil(scope, i, f"{now}[{i}]", f"{now}[{i} + 1]", f"{now}[{i} + 2]")
    extra = block(scope.in_loop().sealed().with_array(then), 0, 1 if scope.nesting_left else 0)
    loop = f"{count_steps(scope, t)} {{\n{count(i)} {then}[{i} + 1] = @;\n@\n{advance}\n}}"
    start = f"{declare_first}\n{declare_second}\nreal *{now} = {first}, *{then} = {second};"
    return statement(
        f"{{\n{start}\n{loop}\n@\n{release_first}\n{release_second}\n}}", stencil, extra, consume(scope, now)
    )


@shape(3, loops=2, applies=writable_arguments)
def time_history(scope: Scope) -> Node:
    """Each step writes a new row. The last reads of a row reach into the one being written."""
    t, i = scope.fresh("t"), scope.fresh("i")
    u = scope.pick(writable_arguments(scope))
    offsets = scope.pick([(i, i, i), (i, f"({i} + 1) % n", f"n - 1 - {i}"), (i, f"{i} + 1", f"{i} + 2")])
    stencil = _stencil(scope, i, *(f"{u}[{t} * n + {offset}]" for offset in offsets))
    return statement(f"{count_steps(scope, t)} {count(i)} {u}[({t} + 1) * n + {i}] = @;", stencil)


@shape(4, loops=1, nests=True)
def time_loop(scope: Scope) -> Node:
    inner = scope.in_loop()
    return under(count_steps(scope, scope.fresh("t")), sequence(any_statement(inner, 0.2) for _ in range(2)))


@shape(3, loops=2)
def few_writes_and_many_reads(scope: Scope) -> Node:
    """To undo the writes is cheaper than to store what is read. Two of them may hit one place."""
    t, array = scope.fresh("t"), scope.destination().name
    places = scope.random.sample([f"{t} % 3", "n % 3", "1", f"{t} / 4"], 2)
    writes = (statement(f"{array}[{place}] = @;", scope.using(f"{array}[{place}]")) for place in places)
    return under(count_steps(scope, t), sequence([consume(scope, array), *writes]))
