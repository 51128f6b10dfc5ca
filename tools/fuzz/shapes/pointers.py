"""Pointers that walk, or are chosen, compared or subtracted."""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import consume, count, count_steps, filled, repeated, writable_arguments
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, statement


@shape(1.5, loops=1)
def pointer_walk(scope: Scope) -> Node:
    p, array = scope.fresh("p"), scope.destination().name
    heading = f"for (real *{p} = {array}; {p} != {array} + n; {p}++)"
    return statement(f"{heading} *{p} = @;", scope.using(scope.pick([f"*{p}", f"{p}[1]"])))


@shape(5, nests=True)
def chosen_pointer(scope: Scope) -> Node:
    """A pointer to one of two arrays, one of which is often constant."""
    p, writable = scope.fresh("p"), scope.chance(0.35)
    choices = [(scope.destination() if writable else scope.source()).name for _ in range(2)]
    if not writable and scope.chance(0.7):
        choices[scope.random.randrange(2)] = scope.pick(["table", "c"] if scope.is_entry else ["table"])
    inner, pointer = scope.nested().with_array(p, writable), "real *" if writable else "const real *"
    declare = f"{pointer}{p} = @ ? {choices[0]} : {choices[1]};"
    if scope.chance(0.3):
        declare = f"{pointer}{p}s[2] = {{{choices[0]}, {choices[1]}}}, *{p} = {p}s[(@) != 0];"
    use = f"{scope.target()} += 0.3 * @;"
    return statement(
        f"{{\n{declare}\n@\n{use}\n}}", scope.condition(), block(inner), inner.using(scope.element(inner.arrays[-1]))
    )


def _walk(scope: Scope, begin: str, end: str) -> Node:
    """Updates the `n` elements from `begin` to `end`."""
    p, q, i = scope.fresh("p"), scope.fresh("q"), scope.fresh("i")
    walks = [
        (f"for (real *{p} = {begin}; {p} < {end}; {p}++)", f"*{p}"),
        (f"for (real *{p} = {begin}; {p} != {end}; {p}++)", f"*{p}"),
        (f"for (real *{p} = {begin}; {end} - {p} > 1; {p} += 2)", f"{p}[1]"),
        (f"for (long {i} = 0; {i} < {end} - {begin}; {i}++)", f"{begin}[{i}]"),
        (f"for (real *{p} = {end}; {p} > {begin}; {p}--)", f"{p}[-1]"),
        (f"for (real *{p} = {begin}, *{q} = {end}; {p} < {q}; {p}++, {q}--)", f"*{p}"),
        (f"for (real *{p} = {begin}; {p} < {end}; {p}++)", f"{begin}[{end} - {p}]"),
    ]
    heading, element = scope.pick(walks)
    update = scope.pick([f"{element} += 0.2 * @;", f"{element} = @;"])
    return statement(f"{heading} {update}", scope.using(element))


@shape(2, loops=1)
def between_local_ends(scope: Scope) -> Node:
    begin, end, array = scope.fresh("begin"), scope.fresh("end"), scope.destination().name
    return statement(
        f"{{\nreal *{begin} = {array}, *{end} = {array} + n;\n@\n}}", repeated(scope, _walk(scope, begin, end))
    )


@shape(8, loops=1, needs=Feature.ENDS)
def between_arguments(scope: Scope) -> Node:
    return repeated(scope, _walk(scope, "begin", "end"))


@shape(8, loops=1, needs=Feature.SPAN)
def between_fields(scope: Scope) -> Node:
    if scope.chance(0.5):
        return repeated(scope, _walk(scope, "span->begin", "span->end"))
    begin, end = scope.fresh("begin"), scope.fresh("end")
    declare = f"real *{begin} = span->begin, *{end} = span->end;"
    return statement(f"{{\n{declare}\n@\n}}", repeated(scope, _walk(scope, begin, end)))


@shape(2.5, loops=1, applies=writable_arguments)
def asks_about_overlap(scope: Scope) -> Node:
    """As library code does before it works in place. The arguments lie in one buffer, so they have an order."""
    i, to = scope.fresh("i"), scope.pick(writable_arguments(scope))
    other = scope.pick([name for name in ("a", "b", "out") if name != to])
    test = scope.pick(
        [f"{to} == {other}", f"{to} < {other}", f"{to} > {other} + n", f"({to} - {other}) % 3", f"{to} - {other} > n"]
    )
    inner = scope.in_loop(i)
    text = f"{count(i)} {to}[{i}] = {test} ? @ : @;"
    return repeated(scope, statement(text, inner.using(f"{to}[{i}]"), inner.using(f"{to}[{i} + 1]")))


@shape(2, loops=1)
def ring_buffer(scope: Scope) -> Node:
    """A cursor that is carried round a time loop, and compared with the end of its array."""
    t, cursor, array = scope.fresh("t"), scope.fresh("cursor"), scope.destination().name
    advance = f"if (++{cursor} == {array} + 3) {cursor} = {array};"
    use = f"{scope.variable()} += 0.1 * ({cursor} - {array}) * @;"
    loop = f"{count_steps(scope, t)} {{\n*{cursor} = @;\n{advance}\n{use}\n}}"
    return statement(f"{{\nreal *{cursor} = {array};\n{loop}\n}}", *(scope.using(f"*{cursor}") for _ in "12"))


@shape(3, loops=1)
def restrict_read_twice(scope: Scope) -> Node:
    first = scope.source().name
    second = scope.pick([first, first, f"{first} + 2", scope.source().name])
    return statement(f"{scope.target()} += 0.2 * paired_dot({first}, {second}, n / 2);")


@shape(1.5, loops=1)
def restrict_written(scope: Scope) -> Node:
    name, first = scope.fresh("product"), scope.source().name
    declare, release = filled(scope, name)
    multiply = f"multiply_into({name}, {first}, {scope.pick([first, scope.source().name])}, n);"
    return statement(f"{{\n{declare}\n{multiply}\n@\n{release}\n}}", consume(scope, name))
