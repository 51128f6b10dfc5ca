"""Kinks that the round numbers in `z` hit. There the documented partials hold, for the source as written."""

from tools.fuzz.scope import Array, Feature, Scope
from tools.fuzz.shapes.parts import count
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, sequence, statement, under

_KINKS = (
    "fabs({x})", "fabs(-{x})", "fabs({x} - {y})", "fabs({k} - {x})", "fabs(fabs({x}) - 1)", "fabs({x} * {y})",
    "fmax({x}, {y})", "fmin({x}, {y})", "fmax({k}, {x})", "fmax({x}, {k})", "fmin({k}, {x})", "fmin({x}, {k})",
    "fmax(-{x}, -{y})", "-fmin(-{x}, {k})", "fmax({x}, -{x})", "fmin(fmax({x}, 0), 1)", "fmax(fmax({x}, {k}), {y})",
    "(fmax({x}, {y}) - fmin({y}, {x}) + fmax({y}, {x}))", "softplus({x})", "softplus(-{x})", "log_add_exp({k}, {x})",
    "log_add_exp({x}, {y})", "({x} < {y} ? {y} : {x})", "({x} <= {k} ? {k} : {x})", "({x} > 0 ? {x} : -{x})",
    "({x} >= 1 && {x} <= 1 ? {x} * {x} : 3 - {x})",
)  # fmt: skip


def _kink(scope: Scope) -> str:
    x, y = (scope.element(Array("z", writable=False)) for _ in "xy")
    return scope.pick(_KINKS).format(x=x, y=y, k=f"(real){scope.pick(['0', '0', '1'])}")


@shape(8, loops=1, needs=Feature.TIES)
def kinks(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = scope.in_loop(i)
    terms = (
        statement(f"{inner.target()} += 0.2 * @;", inner.using(_kink(inner))) for _ in range(scope.pick([1, 2, 3]))
    )
    return under(count(i), sequence(terms))


@shape(3, needs=Feature.TIES)
def kink(scope: Scope) -> Node:
    return statement(f"{scope.target()} += 0.3 * {_kink(scope)} * @;", scope.leaf())


@shape(3, loops=1, needs=Feature.TIES)
def extreme_with_ties(scope: Scope) -> Node:
    """Which of the equal elements gets the derivative depends on the order of the operands."""
    i, best = scope.fresh("i"), scope.fresh("best")
    step = scope.pick(
        [
            *(f"{best} = {pick}({best}, z[{i}]);" for pick in ("fmax", "fmin")),
            *(f"{best} = {pick}(z[{i}], {best});" for pick in ("fmax", "fmin")),
            *(f"if (z[{i}] {order} {best}) {best} = z[{i}];" for order in ("<", ">=")),
        ]
    )
    return statement(f"{{\nreal {best} = z[n];\n{count(i)} {step}\n{scope.target()} += 0.3 * @;\n}}", scope.using(best))
