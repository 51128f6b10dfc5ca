"""Small nests and searches: where loops are jammed, sums stay in registers, and tangents wait for a winner."""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import any_matrix, count, in_entry, writable_arguments
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, expression, statement


def _entry(scope: Scope, array: str, row: str, column: str) -> str:
    places = [f"{row} * n + {column}"] * 3 + [f"{column} * n + {row}", f"(n - 1 - {row}) * n + {column}"]
    return f"{array}[{scope.pick([*places, f'2 * {row} + {column}'])}]"


def _heading(scope: Scope, index: str) -> str:
    others = [
        f"for (int {index} = n - 1; {index} >= 0; {index}--)",
        f"for (int {index} = 1; {index} < n; {index} += 2)",
    ]
    return scope.pick([*[count(index)] * 4, *others, f"for (unsigned {index} = 0; {index} < n; {index}++)"])


@shape(3, loops=2, applies=in_entry)
def matrix_by_vector(scope: Scope) -> Node:
    """By rows or by columns. Any two of its arrays may be the same."""
    i, j, total = scope.fresh("i"), scope.fresh("j"), scope.fresh("sum")
    to, weight, source = scope.destination().name, _entry(scope, any_matrix(scope), i, j), scope.source().name
    inner, term = _heading(scope, j), f"0.05 * {weight} * {source}[{j}]"
    after = scope.pick([f"{to}[{i}] = @;", f"{to}[{i} + 1] += @;", f"{to}[{i}] = @; {scope.variable()} += {total};"])
    bodies = [
        statement(
            f"real {total} = {scope.source().name}[{i}];\n{inner} {total} += {term};\n{after}", _of(scope, total)
        ),
        statement(f"{inner} {to}[{i}] += {term};"),
        statement(f"{inner} {to}[{j}] += 0.05 * {weight} * {source}[{i}];"),
        statement(f"{inner} {to}[{j}] = 0.9 * {to}[{j}] + 0.1 * {weight} * {source}[{i}];"),
    ]
    return statement(f"{_heading(scope, i)} {{\n@\n}}", scope.pick([bodies[0], *bodies]))


def _of(scope: Scope, value: str) -> Node:
    return expression(scope.pick([value, f"tanh({value})", f"{value} * {scope.variable()}"]))


@shape(1.5, loops=3, applies=lambda scope: scope.is_entry and writable_arguments(scope))
def matrix_by_matrix(scope: Scope) -> Node:
    i, j, k = (scope.fresh(stem) for stem in "ijk")
    to, order = _entry(scope, scope.pick(writable_arguments(scope)), i, j), scope.random.sample([i, j, k], 3)
    product = f"0.02 * {_entry(scope, any_matrix(scope), i, k)} * {_entry(scope, any_matrix(scope), k, j)}"
    return statement("\n".join(_heading(scope, index) for index in order) + f" {to} += {product};")


@shape(2, loops=2)
def pair_forces(scope: Scope) -> Node:
    """The inner loop may come to the element that the outer one is at."""
    i, j, force, to, at = *(scope.fresh(stem) for stem in "ijf"), scope.destination().name, scope.source().name
    partners = f"for (int {j} = {scope.pick([f'{i} + 1', f'{i} + 1', i, '0'])}; {j} < n; {j}++)"
    pull = f"real {force} = 0.05 * ({at}[{j}] - {at}[{i}]) / (1 + square({at}[{j}]));"
    return statement(f"{count(i)} {partners} {{\n{pull}\n{to}[{i}] += {force};\n{to}[{j}] -= 0.7 * {force};\n}}")


@shape(2, loops=1)
def running_extremum(scope: Scope) -> Node:
    i, best, next = scope.fresh("i"), scope.fresh("best"), scope.fresh("x")
    inner = scope.in_loop(i)
    steps = [f"if ({next} > {best}) {best} = {next};", f"{best} = {best} <= {next} ? {best} : {next};"]
    steps += [f"{best} = fmax({best}, {next});", f"{best} = fmin({next}, {best});"]
    written = f"{scope.destination().name}[{i}] *= 0.9;" * scope.chance(0.2)
    loop = f"{count(i)} {{\nreal {next} = @;\n{scope.pick(steps)}\n{written}\n}}"
    candidate = scope.pick([expression(f"{scope.source().name}[{i}]"), inner.using(f"{scope.source().name}[{i}]")])
    return statement(f"{{\nreal {best} = @;\n{loop}\n{scope.variable()} += {best};\n}}", scope.value(1), candidate)


@shape(1, loops=2)
def sum_of_polynomials(scope: Scope) -> Node:
    i, k, value = scope.fresh("i"), scope.fresh("k"), scope.fresh("p")
    horner = f"{count(k)} {value} = {value} * x{i} + {scope.source().name}[{k}];"
    start = f"real {value} = 0, x{i} = {scope.source().name}[{i}] / (1 + square({scope.source().name}[{i}]));"
    return statement(f"{count(i)} {{\n{start}\n{horner}\n{scope.variable()} += 0.05 * {value} * {value};\n}}")


@shape(3, loops=2, applies=lambda scope: scope.is_entry and writable_arguments(scope))
def blocks_by_a_column(scope: Scope) -> Node:
    """Each block reads the same column, and writes an array that may be its matrix."""
    first, k, block = scope.fresh("first"), scope.fresh("k"), scope.fresh("block")
    array, matrix = scope.pick(writable_arguments(scope)), any_matrix(scope)
    # The loaded indices keep a test on entry from telling the two apart.
    to, gather = f"{array}[{first} + {k}]", f"{count(k)} {array}[{k}] += 0.1 * {matrix}[index[{k}]];"
    place = scope.pick([f"{k} * (n / 2)", f"(3 - {k}) * (n / 3)", f"{k} * (n % 3) + 1"])
    update = f"{to} = 0.7 * {to} * {matrix}[{place}] + 0.2 * square({matrix}[{place} + 1]);"
    heading = f"for (int {first} = 0; {first} < n; {first} += {block})"
    return statement(f"{{\nint {block} = 1 + n % 4;\n{gather}\n{heading} {count(k, block)} {update}\n}}")
