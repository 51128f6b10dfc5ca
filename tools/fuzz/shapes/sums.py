"""Loops whose iterations share little but a sum: where lanes apply, or very nearly do."""

from dataclasses import replace

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.branches import side_effect
from tools.fuzz.shapes.parts import consume, count, filled, in_entry, storage
from tools.fuzz.shapes.registry import assignment, shape
from tools.fuzz.tree import Node, expression, sequence, statement


@shape(4, loops=1)
def reduction(scope: Scope) -> Node:
    i, total, term = scope.fresh("i"), scope.fresh("total"), scope.fresh("term")
    steps = [f"{total} += {term};"] * 4 + [
        f"{total} *= 1 + 0.2 * {term};",
        f"{total} = 0.5 * {total} + {term};",
        f"{total} = fmax({total}, {term});",
        f"{total} = fmin({term}, {total});",
        f"if ({term} > {total}) {total} = {term};",
        f"{total} = {term};",
    ]
    loop = f"{count(i)} {{\nreal {term} = @;\n{scope.pick(steps)}\n}}"
    text = f"{{\nreal {total} = @;\n{loop}\n{scope.target()} += 0.2 * @;\n}}"
    return statement(text, scope.leaf(), scope.in_loop(i).value(), scope.using(total))


@shape(3, loops=2, applies=lambda scope: any(array.is_matrix for array in scope.arrays))
def matrix_product(scope: Scope) -> Node:
    i, j, total = scope.fresh("i"), scope.fresh("j"), scope.fresh("total")
    matrix = scope.pick([array.name for array in scope.arrays if array.is_matrix])
    entry = scope.pick([f"{matrix}[{i} * n + {j}]", f"{matrix}[{j} * n + {i}]"])
    term, result = f"0.3 * {entry} * {scope.source().name}[{j}]", f"{scope.destination().name}[{i}]"
    if scope.chance(0.3):
        return statement(f"{count(i)} {count(j)} {result} += {term};")
    text = f"{count(i)} {{\nreal {total} = 0;\n{count(j)} {total} += {term};\n{result} = @;\n}}"
    return statement(text, scope.in_loop(i).using(total))


@shape(7, loops=2)
def sum_with_scratch(scope: Scope) -> Node:
    """Iterations that share only a sum and scratch that each writes first, or that very nearly do."""
    i, j, k, total = (scope.fresh(stem) for stem in ("i", "j", "k", "total"))
    scratch = scope.destination().name if scope.chance(0.5) else None
    declare, release = ("", "") if scratch else filled(scope, scratch := scope.fresh("scratch"))
    outer = scope.in_loop(i)
    fill = scope.pick(
        [f"{count(j)} {scratch}[{j}] = @;"] * 6
        + [
            f"for (int {j} = 1; {j} < n; {j}++) {scratch}[{j}] = @;",
            f"for (int {j} = {i}; {j} < n; {j}++) {scratch}[{j}] = @;",
            f"{count(j)} if (({i} + {j}) % 3) {scratch}[{j}] = @;",
            f"{count(j)} {scratch}[{j}] += 0.3 * @;",
        ]
    )
    read = f"{scratch}[{scope.pick([k] * 4 + [f'n - 1 - {k}', f'{k} + 1'])}]"
    steps = [
        statement(fill, outer.in_loop(j).value()),
        statement(f"{count(k)} {total} += 0.1 * @;", outer.in_loop(k).using(read)),
    ]
    if scope.chance(0.3):
        spoilers = [
            statement(f"{scratch}[0] = @;", outer.value()),
            statement("if (@ > 0.6) break;", expression(total)),
            statement(f"{total} += 0.1 * @;", outer.using(total)),
            side_effect(outer),
            assignment(outer),
        ]
        steps.insert(scope.random.randrange(3), scope.pick(spoilers))
    result = scope.using(total) if scope.chance(0.4) else expression(total)
    text = f"{{\n{declare}\nreal {total} = 0;\n{count(i)} {{\n@\n}}\n{release}\n{scope.variable()} += @;\n}}"
    return statement(text, sequence(steps), result)


@shape(8, loops=2)
def independent_terms(scope: Scope) -> Node:
    return side_by_side(scope, is_linear=False)


def side_by_side(scope: Scope, is_linear: bool) -> Node:
    """A sum whose iterations can run side by side: inner loops, branches and scratch, but nothing else is written."""
    i, j, k, total, x, y = (scope.fresh(stem) for stem in ("i", "j", "k", "total", "x", "y"))
    outer = replace(scope.in_loop(i).sealed(), variables=(x, y), values=scope.values + scope.variables, functions=())
    inner = outer.in_loop(j)
    limit = scope.pick(["n"] * 5 + ["(n < 3 ? n : 3)", i])
    steps = [
        statement(f"{count(j, limit)} {x} = @;", inner.using(x)),
        statement(f"{count(j, limit)} {y} += 0.2 * @;", inner.using(x)),
        statement(f"{count(j)} {y} = fmin({y}, @);", inner.value()),
        statement(f"{count(j)} if (@) {total} += 0.1 * @;", inner.condition(), inner.using(y)),
        statement(f"if (@) {x} = @;", outer.condition(), outer.value()),
        statement(
            f"if (@) {{\nif (@) {y} = @;\n{total} -= 0.1 * @;\n}}",
            *(outer.condition() for _ in "12"),
            outer.value(),
            outer.value(),
        ),
        statement("if (@) continue;", outer.condition()),
        statement(f"if (sin({x}) > 2 || {i} > n) abort();"),
    ]
    name = scope.fresh("scratch")
    declare, release = scope.pick(
        [storage(scope, name), (f"real *{name} = (real *)calloc(n + 4, sizeof(real));", f"free({name});")]
    )
    read = outer.in_loop(k).using(f"{name}[{scope.pick([k, k, f'n - 1 - {k}', i])}]")
    text = f"{{\n{declare}\n{count(j)} {name}[{j}] = @;\n{count(k)} {y} += 0.2 * @;\n{release}\n}}"
    steps.append(statement(text, inner.using(x), read))
    source = f"{scope.source().name} + {scope.pick(['0', '1'])}"
    copy = f"memcpy({name}, {source}, {scope.pick(['(n + 2)', '3'])} * sizeof(real));"
    update = f"{count(j)} {name}[{j} % 3] *= 1 + 0.2 * sin(@);\n{y} += {name}[n % 3];"
    steps.append(statement(f"{{\n{declare}\n{copy}\n{update}\n{release}\n}}", inner.using(x)))
    chosen = sequence(scope.random.sample(steps, scope.pick([1, 2, 2, 3])))
    loop = f"{count(i)} {{\nreal {x} = @, {y} = 0.4;\n@\n{total} += 0.1 * @;\n}}"
    first = replace(outer, variables=()).with_values(*scope.variables).leaf()
    return statement(
        f"{{\nreal {total} = @;\n{loop}\n{scope.variable()} += 0.5 * @;\n}}",
        scope.leaf(),
        first,
        chosen,
        outer.using(f"({x} + {y})"),
        expression(total) if is_linear else scope.using(total),
    )


@shape(3, loops=1, applies=in_entry)
def pairs_of_two_arguments(scope: Scope) -> Node:
    """Where `restrict` on arguments that are only read must not be taken to hold for their shadows.

    It fills an array, since a sum would run in lanes, whose additions keep their order.
    """
    i, name = scope.fresh("i"), scope.fresh("pairs")
    declare, release = storage(scope, name)
    product = f"a[2 * {i}] * b[2 * {i}] + a[2 * {i} + 1] * b[2 * {i} + 1]"
    return statement(f"{{\n{declare}\n{count(i)} {name}[{i}] = {product};\n@\n{release}\n}}", consume(scope, name))


@shape(3, loops=2)
def least_of_sums(scope: Scope) -> Node:
    """Only the winner's inner loop has to be reversed, unless the others write something too."""
    i, j, total, best = (scope.fresh(stem) for stem in ("i", "j", "total", "best"))
    inner = scope.in_loop(i).in_loop(j)
    steps = [statement(f"{total} += 0.2 * @;", inner.using(f"{scope.source().name}[({i} + {j}) / 2]"))]
    if scope.chance(0.5):
        steps.append(statement(f"{scope.destination().name}[{j}] += 0.1 * @;", inner.leaf()))
    choose = scope.pick([f"{best} = fmin({best}, {total});", f"if ({total} > {best}) {best} = {total};"])
    loop = f"{count(i)} {{\nreal {total} = 0;\n{count(j)} {{\n@\n}}\n{choose}\n}}"
    return statement(f"{{\nreal {best} = 0.0713;\n{loop}\n{scope.variable()} += 0.3 * {best};\n}}", sequence(steps))
