"""Loops of all kinds, and maps over arrays."""

from dataclasses import replace

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import count, writable_arguments
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, sequence, statement, under


@shape(12, loops=1, nests=True)
def counted_loop(scope: Scope) -> Node:
    i = scope.fresh("i")
    headings = [count(i)] * 6 + [
        f"for (int {i} = n - 1; {i} >= 0; {i}--)",
        f"for (int {i} = 1; {i} < n; {i} += 2)",
        f"for (long {i} = 0; {i} != n; {i}++)",
        f"for (int {i} = 0; {i} < n && {i} < 4; {i}++)",
        f"for (int {i} = 1; {i} < n; {i} *= 2)",
    ]
    for outer in scope.indices[-1:]:
        headings += [count(i, outer), f"for (int {i} = {outer} + 1; {i} < n; {i}++)"] * 2
    return under(scope.pick(headings), block(scope.in_loop(i), 1, 3))


@shape(4, loops=2, nests=True)
def loop_nest(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = replace(scope.in_loop(i), nesting_left=scope.nesting_left)
    around = inner.nested()
    return under(
        count(i), sequence([*block(around, 0, 1).children, counted_loop(inner), *block(around, 0, 1).children])
    )


@shape(3, loops=1, nests=True)
def loop_of_unknown_length(scope: Scope) -> Node:
    k, inner = scope.fresh("k"), scope.in_loop()
    if scope.chance(0.5):
        return statement(f"for (int {k} = 0; {k} < 6 && @; {k}++) {{\n@\n}}", scope.condition(), block(inner))
    return statement(f"{{\nint {k} = 0;\ndo {{\n@\n}} while (++{k} < 5 && @);\n}}", block(inner), scope.condition())


@shape(1, loops=1, nests=True)
def jump_into_loop(scope: Scope) -> Node:
    k, top, middle = scope.fresh("k"), scope.fresh("top"), scope.fresh("middle")
    inner = replace(scope.in_loop(), may_break=False)
    lines = f"int {k} = 0;\nif (@) goto {middle};\n{top}: {{\n@\n}}\n{middle}: {{\n@\n}}\nif (++{k} < 3) goto {top};"
    return statement(f"{{\n{lines}\n}}", scope.condition(), block(inner, 1, 1), block(inner, 1, 1))


@shape(4, loops=1)
def update_in_place(scope: Scope) -> Node:
    """A map or a recurrence, which reads ahead of or behind what it writes."""
    i, array = scope.fresh("i"), scope.destination().name
    written, read = (f"{array}[{i}{scope.pick(['', '', ' + 1', ' + 2'])}]" for _ in range(2))
    heading = scope.pick([count(i), count(i), f"for (int {i} = n - 1; {i} >= 0; {i}--)"])
    return statement(f"{heading} {written} = @;", scope.in_loop(i).using(read))


@shape(4, loops=1)
def elementwise(scope: Scope) -> Node:
    i, source = scope.fresh("i"), scope.source().name
    inner = scope.in_loop(i).with_values(f"{source}[{i}]", f"{source}[{i} + 2]")
    update = f"{scope.destination().name}[{i}] {scope.pick(['=', '=', '+='])} @;"
    return statement(f"{count(i)} {update}", inner.using(f"{source}[{i} + 1]"))


@shape(2, loops=1)
def previous_value(scope: Scope) -> Node:
    """What a variable held before the last iteration is used after the loop, beside what it holds now."""
    i, now, before = scope.fresh("i"), scope.fresh("now"), scope.fresh("before")
    loop = f"{count(i)} {{\n{before} = {now};\n{now} = @;\n}}"
    text = f"{{\nreal {now} = @, {before} = 0;\n{loop}\n{scope.target()} += 0.3 * {before} + 0.2 * {now};\n}}"
    return statement(text, scope.leaf(), scope.in_loop(i).using(now))


@shape(3, loops=1, applies=writable_arguments)
def from_one_argument_to_another(scope: Scope) -> Node:
    """Needs no tape if a test at run time finds the two apart."""
    i, to = scope.fresh("i"), scope.pick(writable_arguments(scope))
    other = scope.pick([name for name in ("a", "b", "out") if name != to])
    return statement(f"{count(i)} {to}[{i}] = {other}[{i}] * {other}[{i} + {scope.pick('123')}];")


@shape(4, loops=3, applies=lambda scope: scope.is_entry)
def layers(scope: Scope) -> Node:
    """A product three loops deep, and then an accumulation as deep into an array that it may have read.

    What they write moves with the outer index, or they would be checkpointed.
    """
    i, j, k, total = (scope.fresh(stem) for stem in ("i", "j", "k", "total"))
    inner = scope.in_loop(i).in_loop(j).in_loop(k)
    read, result = scope.destination().name, scope.destination().name
    product = f"{count(k)} {total} += 0.1 * {read}[{k}] * {scope.source().name}[({j} + {k}) / 2];"
    keep = f"{result}[({i} + {j}) % n] = tanh({total} + {result}[{i}]);"
    text = f"{count(i)} {count(j)} {{\nreal {total} = 0;\n{product}\n{keep}\n}}\n"
    place = scope.pick([f"({i} + {k}) % n", f"({i} + {k}) / 2", f"{i} % 3 + {k}"])
    text += f"{count(i)} {count(j)} {count(k)} {read}[{place}] += 0.001 * sin(@);"
    return statement(f"{{\n{text}\n}}", inner.leaf())


@shape(10, loops=2)
def outer_product(scope: Scope) -> Node:
    """Each row reads the same array, and writes one that may be it under another name."""
    i, j, same, total = (scope.fresh(stem) for stem in ("i", "j", "same", "total"))
    read = scope.destination().name
    row = f"real {total} = 0;\n{count(j)} {total} += 0.1 * {read}[{j}] * @;\n{same}[{i}] = tanh({total});"
    text = f"real *{same} = n % 3 ? {read} : {scope.destination().name};\n{count(i)} {{\n{row}\n}}"
    return statement(f"{{\n{text}\n}}", scope.in_loop(i, j).leaf())
