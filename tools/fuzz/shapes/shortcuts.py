"""Tests of equality that the round numbers in `z` pass.

A shortcut gives what the general arm would, so its derivative is the general arm's: `SHORTCUT(test)` is false in the
truth. Where the general arm is singular or gives another value, the truth is the program as written.
"""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import consume, count, storage
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, expression, statement


def _unless_at(scope: Scope, x: str, point: int, shortcut: str, general: str) -> str:
    """An `if` whose test may be far from its effect."""
    kept = scope.fresh("is_hit")
    if scope.chance(0.4):
        shortcut, general = f"calls += 3;\n{shortcut}", f"{scope.pick(['', 'calls++;'])}\n{general}"
    return scope.pick(
        [
            f"if (SHORTCUT({x} == {point})) {{\n{shortcut}\n}} else {{\n{general}\n}}",
            f"if (!SHORTCUT(!({x} != {point}))) {{\n{general}\n}} else {{\n{shortcut}\n}}",
            f"if (SHORTCUT(!({x} < {point} || {x} > {point}))) {{\n{shortcut}\n}} else {{\n{general}\n}}",
            f"if (SHORTCUT(is_at({x}, {point}))) {{\n{shortcut}\n}} else {{\n{general}\n}}",
            f"int {kept} = SHORTCUT({x} == {point});\ncalls++;\nif ({kept}) {{\n{shortcut}\n}} else {{\n{general}\n}}",
            f"switch (SHORTCUT(which_point({x}))) {{\ncase {point + 1}: {shortcut} break;\ndefault: {general}\n}}",
        ]
    )


@shape(5, loops=1, needs=Feature.SHORTCUTS)
def skipped_zero(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = scope.in_loop(i)
    text = _unless_at(scope, f"z[{i}]", 0, scope.pick(["", "continue;"]), f"{inner.target()} += 0.3 * z[{i}] * @;")
    return statement(f"{count(i)} {{\n{text}\n}}", inner.value(1))


@shape(3, loops=2, needs=Feature.SHORTCUTS)
def skipped_column(scope: Scope) -> Node:
    """Forward substitution, in which a zero that is skipped leaves later zeros to be skipped."""
    i, j, x = scope.fresh("i"), scope.fresh("j"), scope.fresh("x")
    declare, release = storage(scope, x)
    eliminate = f"for (int {i} = {j} + 1; {i} < n; {i}++) {x}[{i}] -= 0.2 * {x}[{j}] * @;"
    loop = f"{count(j)} {{\n{_unless_at(scope, f'{x}[{j}]', 0, '', eliminate)}\n}}"
    text = f"{{\n{declare}\nmemcpy({x}, z, (n + 4) * sizeof(real));\n{loop}\n@\n{release}\n}}"
    return statement(text, expression("sin(@)", scope.in_loop(j, i).leaf()), consume(scope, x))


@shape(3, loops=1, needs=Feature.SHORTCUTS)
def product_that_ends_at_zero(scope: Scope) -> Node:
    i, product = scope.fresh("i"), scope.fresh("product")
    test = scope.pick([f"{product} == 0", f"z[{i}] == 0", f"is_at({product}, 0)"])
    loop = f"{count(i, 'n && ' + i + ' < 5')} {{\n{product} *= z[{i}];\nif (SHORTCUT({test})) break;\n}}"
    return statement(f"{{\nreal {product} = 1;\n{loop}\n{scope.target()} += 0.2 * @;\n}}", scope.using(product))


_TABLE = (
    (0, "1", "exp({x})"),
    (0, "0", "sin({x})"),
    (0, "0.3", "0.3 + {x} * (1 + {x})"),
    (1, "1", "0.5 * {x} * (5 * {x} * {x} - 3)"),
    (1, "0.7853981633974483", "atan({x})"),
    (1, "{x}", "{x} * {x}"),
)
"""A point, the answer there, and the general formula."""


@shape(4, loops=1, needs=Feature.SHORTCUTS)
def answer_from_a_table(scope: Scope) -> Node:
    i, y = scope.fresh("i"), scope.fresh("y")
    point, *arms = scope.pick(_TABLE)
    answer, formula = (f"{y} = {arm.format(x=f'z[{i}]')};" for arm in arms)
    inner = scope.in_loop(i)
    text = f"real {y};\n{_unless_at(scope, f'z[{i}]', point, answer, formula)}\n{inner.target()} += 0.1 * @;"
    return statement(f"{count(i)} {{\n{text}\n}}", inner.using(y))


@shape(4, loops=1, needs=Feature.SHORTCUTS)
def sum_with_a_shortcut(scope: Scope) -> Node:
    """It may run in lanes. A tie lies in some iterations or in none."""
    i, total = scope.fresh("i"), scope.fresh("total")
    point, answer, formula = scope.pick(_TABLE)
    x = scope.pick([f"z[{i}]", f"z[{i}]", f"(z[{i}] + 8)"])
    term = f"(SHORTCUT({x} == {point}) ? (real)({answer.format(x=x)}) : {formula.format(x=x)})"
    loop = f"{count(i)} {total} += 0.01 * sin({term}) * sin(a[{i}]);"
    return statement(f"{{\nreal {total} = 0;\n{loop}\n{scope.target()} += @;\n}}", scope.using(total))


@shape(3, loops=2, needs=Feature.SHORTCUTS)
def term_that_is_switched_off(scope: Scope) -> Node:
    """One test serves a whole loop, or is made again for what its general arm has prepared."""
    i, j, factor, prepared = scope.fresh("i"), scope.fresh("j"), scope.fresh("factor"), scope.fresh("prepared")
    inner, test = scope.in_loop(j), f"if (!SHORTCUT({factor} == 0))"
    use = f"{count(j)} {test} {inner.target()} += 0.2 * {factor} * @;"
    if scope.chance(0.5):
        return statement(f"{{\nreal {factor} = z[n];\n{use}\n}}", inner.value(1))
    fill = f"real {prepared}[32];\n{test} {count(i)} {prepared}[{i}] = cos({factor} + a[{i}]);"
    return statement(f"{{\nreal {factor} = z[n];\n{fill}\n{use}\n}}", expression(f"{prepared}[{j}]"))


@shape(3, loops=2, needs=Feature.SHORTCUTS)
def flags_for_zeros(scope: Scope) -> Node:
    i, j, flags = scope.fresh("i"), scope.fresh("j"), scope.fresh("flags")
    inner = scope.in_loop(j)
    use = f"{count(j)} if (!{flags}[{j}]) {inner.target()} += 0.3 * z[{j}] * @;"
    return statement(
        f"{{\nchar {flags}[32];\n{count(i)} {flags}[{i}] = SHORTCUT(z[{i}] == 0);\n{use}\n}}", inner.value(1)
    )


@shape(2, loops=2, needs=Feature.SHORTCUTS)
def list_of_nonzeros(scope: Scope) -> Node:
    """It has room for all entries, or for those that were counted first."""
    i, j, k, m, places, values = (scope.fresh(name) for name in ("i", "j", "k", "m", "places", "values"))
    is_listed = f"!SHORTCUT(z[{i}] == 0)"
    start, end = f"int {places}[32];\nreal {values}[32];", ""
    if scope.chance(0.6):
        size = scope.pick([f"int {m} = n;", f"int {m} = 0;\n{count(i)} {m} += {is_listed};"])
        start = f"{size}\nint *{places} = (int *)malloc({m} * sizeof(int));"
        start += f"\nreal *{values} = (real *)malloc({m} * sizeof(real));"
        end = f"free({places}), free({values});"
    fill = f"int {k} = 0;\n{count(i)} if ({is_listed}) {values}[{k}] = sin(z[{i}]), {places}[{k}++] = {i};"
    use = f"for (int {j} = 0; {j} < {k}; {j}++) {scope.target()} += 0.1 * {values}[{j}] * cos(z[{places}[{j}] + 1]);"
    return statement(f"{{\n{start}\n{fill}\n{use}\n{end}\n}}")


@shape(2, loops=2, needs=Feature.SHORTCUTS)
def two_lists(scope: Scope) -> Node:
    """Two ties whose regions meet: the lists take turns in one array, or are both made before either is used."""
    i, j, shares = scope.fresh("i"), scope.fresh("j"), scope.chance(0.5)
    arrays = [scope.fresh("values"), scope.fresh("values")][: 2 - shares]
    fills, uses = [], []
    for point, values in zip((0, 1), (arrays[0], arrays[-1]), strict=True):
        k, entry = scope.fresh("k"), f"z[{i}] - {point}"
        fills.append(f"int {k} = 0;\n{count(i)} if (!SHORTCUT(z[{i}] == {point})) {values}[{k}++] = {entry};")
        uses.append(f"for (int {j} = 0; {j} < {k}; {j}++) {scope.target()} += 0.1 * sin({values}[{j}]);")
    steps = [fills[0], uses[0], fills[1], uses[1]] if shares else [*fills, *uses[:: scope.pick([1, -1])]]
    return statement("\n".join(["{", *(f"real {values}[32];" for values in arrays), *steps, "}"]))


_MUST_STAY = (
    "({x} == 0 ? 1 : sin({x}) / {x})",
    "({x} != 0 ? (exp({x}) - 1) / {x} : 1 + 0.5 * {x})",
    "(is_at({x}, 0) ? 0.5 * {x} : {x} * log({x} * {x}))",
    "({x} == 1 ? (calls++, 0.2 * {x}) : 0.1 / ({x} - 1))",
    "({x} == -1 ? 0 : {x} * {x})",
    "(({x} == 0 ? 1 : sin({x}) / {x}) + (SHORTCUT({x} == 0) ? (real)1 : exp({x})))",
    "(which_point({x}) ? 0.3 * {x} : 2 + sin({x}))",
)
"""Singular general arms, and sentinels."""


@shape(5, loops=1, needs=Feature.SHORTCUTS)
def tie_that_must_stay(scope: Scope) -> Node:
    i, y = scope.fresh("i"), scope.fresh("y")
    inner = scope.in_loop(i)
    value = scope.pick(_MUST_STAY).format(x=f"z[{i}]")
    return statement(f"{count(i)} {{\nreal {y} = {value};\n{inner.target()} += 0.1 * @;\n}}", inner.using(y))


@shape(2, loops=1, needs=Feature.SHORTCUTS)
def loop_until_equal(scope: Scope) -> Node:
    """Without the tie this would not end."""
    x, before = scope.fresh("x"), scope.fresh("before")
    loop = f"do {before} = {x}, {x} = {x} > -1.3 ? {x} - 1 : {x};\nwhile ({x} != {before});"
    text = f"{{\nreal {x} = z[n], {before};\n{loop}\n{scope.target()} += 0.2 * @;\n}}"
    return statement(text, scope.using(x))
