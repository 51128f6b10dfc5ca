"""Sums and recurrences that end a function. Their seeds are known before they run, or very nearly are."""

from dataclasses import replace

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.branches import side_effect
from tools.fuzz.shapes.parts import count, filled, writable_arguments
from tools.fuzz.shapes.registry import any_statement, assignment, block, shape
from tools.fuzz.shapes.sums import side_by_side
from tools.fuzz.tree import Node, expression, sequence, statement


def _term(scope: Scope, total: str) -> Node:
    """Any statements, which mostly write only the iteration's own variables and array."""
    x, y, own = (scope.fresh(stem) for stem in ("x", "y", "own"))
    before = replace(scope, variables=(x, y), values=scope.values + scope.variables)
    declare, release = filled(before, own)
    arrays = tuple(replace(array, writable=array.writable and scope.chance(0.05)) for array in scope.arrays)
    inside = replace(before, arrays=arrays, is_entry=False, features=frozenset(), may_break=False)
    body = (
        block(inside.with_array(own))
        if scope.chance(0.7)
        else statement(f"if (@) {x} = @;", inside.condition(), inside.value())
    )
    if own not in body.text():
        declare = release = ""
    text = f"real {x} = @, {y} = 0.4;\n{declare}\n@\n{release}\n{total} += 0.1 * @;"
    return statement(text, scope.leaf(), body, before.using(f"({x} + {y})"))


def _sum(scope: Scope, total: str, depth: int = 1) -> Node:
    i = scope.fresh("i")
    inner = scope.sealed().in_loop(i)
    steps = [statement("{\n@\n}", _sum(inner, total, 0) if depth and scope.chance(0.25) else _term(inner, total))]
    extras = [
        statement("if (@) continue;", inner.condition()),
        statement("if (@) break;", inner.condition()),
        statement(f"if (@) {{\n{total} -= 0.1 * @;\nbreak;\n}}", inner.condition(), inner.value()),
        statement(f"if ({i} > n) abort();"),
        statement(f"{total} += 0.1 * @;", inner.using(total)),
        side_effect(inner),
    ]
    for extra in scope.random.sample(extras, scope.pick([0, 0, 1, 1, 2])):
        steps.insert(scope.random.randrange(len(steps) + 1), extra)
    return statement(f"{count(i)} {{\n@\n}}", sequence(steps))


@shape(5, loops=2, needs=Feature.OBJECTIVE)
def closing_sum(scope: Scope) -> Node:
    scope, total = replace(scope, features=scope.features - {Feature.OBJECTIVE}), scope.fresh("total")
    parts = [_sum(scope, total)]
    if scope.chance(0.25):
        parts.append(statement(f"{total} *= {scope.pick(['0.5', '1 + 0.1 * n', 's', 'cos(s)'])};"))
        parts.append(
            statement("if (@) @", scope.condition(), _sum(scope, total)) if scope.chance(0.4) else _sum(scope, total)
        )
    place = f"{scope.pick(writable_arguments(scope))}[{scope.pick('012n')}]"
    endings = [f"u += {total};", f"v -= {total} / (n + 1);", f"u += {total} * s;", f"{place} = {total};"] * 2
    endings += [f"{place} += 0.5 * {total};", f"u = {total} + 0.3 * {place};", f"u += sin({total});"]
    parts += map(statement, scope.random.sample(endings, scope.pick([1, 1, 2, 3])))
    if scope.chance(0.2):
        parts.append(assignment(scope) if scope.chance(0.6) else any_statement(scope))
    return statement(f"{{\nreal {total} = @;\n@\n}}", scope.leaf(), sequence(parts))


@shape(2, loops=2, needs=Feature.OBJECTIVE)
def closing_terms(scope: Scope) -> Node:
    return side_by_side(scope, is_linear=True)


@shape(3, loops=1, needs=Feature.OBJECTIVE)
def recurrence_with_few_inputs(scope: Scope) -> Node:
    i, x, y, p, q, total = (scope.fresh(stem) for stem in ("i", "x", "y", "p", "q", "total"))
    data = tuple(array for array in scope.arrays if array.name == "c")
    inner = replace(scope.in_loop(i), arrays=data, variables=(x, y), values=(p, q), functions=())
    steps = [
        statement(f"{x} = sin({x} * {p}) + 0.2 * @;", inner.using(x)),
        statement(f"{y} = 0.5 * {y} + 0.3 * @;", inner.using(x)),
        statement(f"if (@) {y} = @;", inner.condition(), inner.value()),
        statement(f"{total} += 0.1 * @;", inner.using(y)),
        statement("if (@) break;", inner.condition()),
        statement(f"if ({i} > n) abort();"),
    ]
    body = [steps[0], *scope.random.sample(steps[1:], scope.pick([1, 2, 3]))]
    starts = [*(scope.pick([scope.leaf(), expression("(real)0.3")]) for _ in "xy"), expression("b[1]"), scope.leaf()]
    text = f"{{\nreal {x} = @, {y} = @, {p} = @, {q} = @, {total} = 0;\n{count(i)} {{\n@\n}}\nu += @;\nv += {y};\n}}"
    return statement(text, *starts, sequence(body), scope.using(f"({x} + {total})"))
