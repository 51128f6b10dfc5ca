"""Loops that do much for each float that they fetch: where unrolling, strips and sinking apply."""

from dataclasses import replace

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import any_matrix, count, in_entry, writable_arguments
from tools.fuzz.shapes.registry import assignment, shape
from tools.fuzz.tree import Node, expression, sequence, statement


def _straight(scope: Scope, *values: str) -> Node:
    """Arithmetic that mostly has no branch."""
    forms = ["(@ * @)", "(@ / (1.5 + square(@)))", "(0.5 * @ - 0.4 * @)", "(@ + 0.3 * @)", "sqrt(1 + square(@ * @))"]
    if scope.chance(0.15):
        forms = ["fmin(@, 0.1037 + @)", "(0.5 * fabs(@) + @)", "(0.4 * @ + fmax(@, 0.1037))"]
    operands = (expression(scope.pick(values)) if scope.chance(0.7) else scope.value(1) for _ in range(2))
    return expression(scope.pick(forms), *operands)


def _result(scope: Scope, i: str, value: Node) -> Node:
    target = scope.pick([scope.variable(), scope.variable(), scope.element(scope.destination())])
    return statement(f"{scope.pick([target, f'{scope.destination().name}[{i}]'])} {scope.pick(['=', '+='])} @;", value)


@shape(2, loops=3, applies=in_entry)
def small_matrices(scope: Scope) -> Node:
    """A state that a long loop multiplies from both sides."""
    t, i, j, k, m, p = (scope.fresh(stem) for stem in "tijkmp")
    size, a, b = scope.pick([2, 3, 4, 5]), any_matrix(scope), any_matrix(scope)
    rows, columns, terms = (count(index, str(size)) for index in (i, j, k))
    inner = replace(scope.in_loop(t), functions=())
    left = scope.pick([f"{a}[{k} * {size} + {i}]", f"{a}[{t} + {k} * {size} + {i}]", f"{a}[{k} + {i}]"])
    last = scope.pick([str(size), str(size), f"{i} + 1"])
    first = f"{rows} {columns} {terms} {p}[{i}][{j}] += {m}[{i}][{k}] * {b}[{k} * {size} + {j}];"
    second = f"{rows} {count(j, last)} {{\nreal sum = {i} == {j} ? drive : 0;\n"
    second += f"{terms} sum {scope.pick(['+=', '-='])} {left} * {p}[{k}][{j}];\n"
    second += f"{m}[{i}][{j}] = sum / {size * size};\n}}"
    start = f"real {m}[{size}][{size}];\n{rows} {columns} {m}[{i}][{j}] = {any_matrix(scope)}[{i} + 2 * {j}];"
    step = f"real drive = @, {p}[{size}][{size}];\n{rows} {columns} {p}[{i}][{j}] = 0;\n{first}\n{second}\n@"
    end = f"{rows} {columns} {scope.variable()} += 0.3 * {m}[{i}][{j}];"
    result = _result(inner, t, _straight(inner, f"{m}[0][1]", f"{m}[1][0]"))
    return statement(f"{{\n{start}\n{count(t)} {{\n{step}\n}}\n{end}\n}}", inner.value(1), result)


@shape(3, loops=1)
def driven_recurrence(scope: Scope) -> Node:
    """Its state is in variables, or at fixed places in an array."""
    i, array = scope.fresh("i"), scope.destination().name
    inner, places = scope.in_loop(i), [f"{array}[{k}]" for k in range(3)]
    state = scope.pick([list(scope.variables[-2:]), [scope.variable()], places, [places[0], scope.variable()]])
    lines, known = [], [*state, inner.element(inner.source())]
    for name in (scope.fresh("x") for _ in range(scope.random.randint(2, 7))):
        lines.append(statement(f"real {name} = 0.7 * @;", _straight(inner, *known)))
        known += [name, name]
    updates = [statement(f"{name} = 0.3 * {name} + 0.4 * @;", _straight(inner, *known)) for name in state]
    mostly = scope.pick([f"{i} != 2", f"{i} != n - 6", f"{i} % 9 != 7", f"{known[-1]} > -0.35297"])
    if scope.chance(0.3):
        updates = [statement(f"if ({mostly}) {{\n@\n{state[0]} += 0.1 * sin(@);\n}}", sequence(updates), inner.leaf())]
    lines += updates
    lines += [_result(inner, i, _straight(inner, *known))] * scope.chance(0.5)
    heading = scope.pick([count(i), count(i), f"for (int {i} = n - 1; {i} >= 0; {i}--)"])
    return statement(f"{heading} {{\n@\n}}", sequence(lines))


@shape(1.5, loops=1)
def spent_recurrence(scope: Scope) -> Node:
    """Its last step is NaN, and goes unused."""
    i, p, q = (scope.fresh(stem) for stem in "ipq")
    inner = scope.in_loop(i)
    known = [p, q, inner.element(inner.source())]
    lines = [statement(f"{scope.variable()} += 0.2 * {p} * @;", _straight(inner, *known))]
    lines.append(statement(f"real room = spent_root(n - 1.5 - {i} + 0.2 / (1 + square({p})));"))
    for name in (p, q) * scope.pick([1, 2, 3]):
        lines.append(statement(f"{name} = 0.3 * {name} + 0.1 * room * @;", _straight(inner, *known)))
    start = f"real {p} = {scope.variable()}, {q} = @;"
    return statement(f"{{\n{start}\n{count(i)} {{\n@\n}}\n}}", scope.value(1), sequence(lines))


@shape(2, loops=1, applies=lambda scope: scope.is_entry and writable_arguments(scope))
def gather_compute_scatter(scope: Scope) -> Node:
    i, to = scope.fresh("i"), scope.pick(writable_arguments(scope))
    inner, corners = scope.in_loop(i), [f"index[{i}]", f"index[{i} + 1] + 1", f"2 * {i}"]
    known = [f"{any_matrix(scope)}[{corner}]" for corner in corners]
    lines = []
    for name in (scope.fresh("x") for _ in range(scope.random.randint(5, 10))):
        lines.append(statement(f"real {name} = 0.7 * @;", _straight(inner, *known)))
        known += [name, name]
    for corner in scope.random.sample(corners, 2):
        lines.append(statement(f"{to}[{corner}] += 0.1 * @;", _straight(inner, *known[-6:])))
    return statement(f"{count(i)} {{\n@\n}}", sequence(lines))


@shape(2, loops=1)
def cut_off(scope: Scope) -> Node:
    """What the test has read may be overwritten before it is used."""
    i, near, array = scope.fresh("i"), scope.fresh("near"), scope.destination().name
    inner = scope.in_loop(i)
    overwrite = statement(f"{array}[{i}] = @;", inner.value(1))
    between = sequence([scope.pick([overwrite, assignment(inner)])] * scope.chance(0.6))
    body = f"real {near} = @;\n@\nif ({near} > 0.05171) continue;\n{scope.variable()} += exp({near}) * log(3 - @);"
    return statement(f"{count(i)} {{\n{body}\n}}", inner.using(f"{array}[{i}]"), between, expression(f"sin({near})"))
