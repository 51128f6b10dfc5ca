"""The statements that programs are made of: each a shape of code that some analysis or optimisation could get wrong.

A shape is a function from a scope to a statement. `@shape` gives its weight and how many loops it nests.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tools.fuzz.scope import Scope
from tools.fuzz.tree import Node, expression, sequence, statement, under

Maker = Callable[[Scope], Node]


@dataclass(frozen=True)
class Shape:
    make: Maker
    weight: float
    loops: int
    nests: bool
    applies: Callable[[Scope], object]


SHAPES: list[Shape] = []


def shape(
    weight: float, loops: int = 0, nests: bool = False, applies: Callable[[Scope], object] = lambda _: True
) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        SHAPES.append(Shape(make, weight, loops, nests, applies))
        return make

    return register


def any_statement(scope: Scope, simple: float = 0.5) -> Node:
    if scope.chance(simple):
        return assignment(scope)
    fitting = [s for s in SHAPES if s.loops <= scope.loops_left and s.nests <= scope.nesting_left and s.applies(scope)]
    return scope.random.choices(fitting, [s.weight for s in fitting])[0].make(scope)


def block(scope: Scope, least: int = 1, most: int = 2) -> Node:
    return sequence(any_statement(scope) for _ in range(scope.random.randint(least, most)))


def _count(index: str, limit: str = "n") -> str:
    return f"for (int {index} = 0; {index} < {limit}; {index}++)"


def _in_entry(scope: Scope) -> bool:
    return scope.is_entry


def _time_loop(scope: Scope, step: str) -> str:
    return _count(step, "steps" if scope.is_entry else "3")


def _consume(scope: Scope, array: str) -> Node:
    """Makes a temporary array reach the result."""
    i = scope.fresh("i")
    return statement(f"{_count(i)} {scope.variable()} += 0.2 * @;", scope.in_loop(i).using(f"{array}[{i}]"))


def _storage(scope: Scope, name: str) -> tuple[str, str]:
    """The declaration of an uninitialised array, and its release."""
    on_heap = (f"real *{name} = (real *)malloc((n + 4) * sizeof(real));", f"free({name});")
    return scope.pick([on_heap, on_heap, (f"real {name}[ROW];", ""), (f"real {name}[n + 4];", "")])


def _filled(scope: Scope, name: str) -> tuple[str, str]:
    """The declaration of an initialised array, and its release."""
    if scope.chance(0.15):
        return f"real *{name} = (real *)calloc(n + 4, sizeof(real));", f"free({name});"
    (declare, release), source, i = _storage(scope, name), scope.source().name, scope.fresh("i")
    fills = [
        f"memcpy({name}, {source}, (n + 4) * sizeof(real));",
        f"memset({name}, 0, (n + 4) * sizeof(real));",
        f"{_count(i, 'n + 4')} {name}[{i}] = {source}[{i}];",
        f"{_count(i, 'n + 4')} {name}[{i}] = {source}[{i}] * {scope.variable()};",
    ]
    return f"{declare}\n{scope.pick(fills)}", release


# Straight code and branches


def assignment(scope: Scope) -> Node:
    target = scope.target()
    if scope.chance(0.3):
        return statement(f"{target} = @;", scope.using(target))
    form = scope.pick(["= @", "= @", "+= 0.3 * @", "+= 0.3 * @", "-= 0.2 * @", "*= 1 + 0.2 * sin(@)"])
    return statement(f"{target} {form};", scope.value())


@shape(1)
def constant_store(scope: Scope) -> Node:
    return statement(f"{scope.target()} = {scope.pick(['0', scope.constant()])};")


@shape(1)
def exchange(scope: Scope) -> Node:
    first, second, held = scope.target(), scope.target(), scope.fresh("held")
    return statement(f"{{\nreal {held} = {first};\n{first} = {second};\n{second} = {held};\n}}")


@shape(2, nests=True)
def stale_copy(scope: Scope) -> Node:
    """A value that is loaded early and used after its memory may have changed."""
    old = scope.fresh("old")
    inner = scope.nested().with_values(old)
    return statement(
        f"{{\nreal {old} = @;\n@\n{scope.target()} += 0.3 * @;\n}}", scope.leaf(), block(inner), inner.using(old)
    )


@shape(4, nests=True)
def branch(scope: Scope) -> Node:
    inner = scope.nested()
    return statement("if (@) {\n@\n} else {\n@\n}", scope.condition(), block(inner), block(inner, 0, 1))


@shape(1, nests=True)
def switch(scope: Scope) -> Node:
    cases = "case 0: {\n@\n} break;\ncase 1: {\n@\n}\ncase 2: {\n@\n} break;"
    bodies = (block(scope.nested(), 1, 1) for _ in range(3))
    return statement(f"switch ({scope.pick(['n', *scope.indices])} % 4) {{\n{cases}\n}}", *bodies)


@shape(3, applies=lambda scope: scope.may_break)
def leave_iteration(scope: Scope) -> Node:
    return statement(f"if (@) {scope.pick(['break', 'continue'])};", scope.condition())


@shape(1.5, applies=lambda scope: scope.may_return)
def early_return(scope: Scope) -> Node:
    return statement("if (@ && @) return @;", scope.condition(), scope.condition(), scope.using(scope.variable()))


@shape(1)
def side_effect(scope: Scope) -> Node:
    return statement(f"{scope.target()} += {scope.pick(['draw()', '0.01 * (++calls % 7)'])} * @;", scope.value(1))


# Loops


@shape(12, loops=1, nests=True)
def counted_loop(scope: Scope) -> Node:
    i = scope.fresh("i")
    headings = [_count(i)] * 6 + [
        f"for (int {i} = n - 1; {i} >= 0; {i}--)",
        f"for (int {i} = 1; {i} < n; {i} += 2)",
        f"for (long {i} = 0; {i} != n; {i}++)",
        f"for (int {i} = 0; {i} < n && {i} < 4; {i}++)",
        f"for (int {i} = 1; {i} < n; {i} *= 2)",
    ]
    for outer in scope.indices[-1:]:
        headings += [_count(i, outer), f"for (int {i} = {outer} + 1; {i} < n; {i}++)"] * 2
    return under(scope.pick(headings), block(scope.in_loop(i), 1, 3))


@shape(4, loops=2, nests=True)
def loop_nest(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = replace(scope.in_loop(i), nesting_left=scope.nesting_left)
    around = inner.nested()
    return under(
        _count(i), sequence([*block(around, 0, 1).children, counted_loop(inner), *block(around, 0, 1).children])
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


@shape(1.5, loops=1)
def pointer_walk(scope: Scope) -> Node:
    p, array = scope.fresh("p"), scope.destination().name
    heading = f"for (real *{p} = {array}; {p} != {array} + n; {p}++)"
    return statement(f"{heading} *{p} = @;", scope.using(scope.pick([f"*{p}", f"{p}[1]"])))


@shape(4, loops=1)
def update_in_place(scope: Scope) -> Node:
    """A map or a recurrence, which reads ahead of or behind what it writes."""
    i, array = scope.fresh("i"), scope.destination().name
    written, read = (f"{array}[{i}{scope.pick(['', '', ' + 1', ' + 2'])}]" for _ in range(2))
    heading = scope.pick([_count(i), _count(i), f"for (int {i} = n - 1; {i} >= 0; {i}--)"])
    return statement(f"{heading} {written} = @;", scope.in_loop(i).using(read))


@shape(4, loops=1)
def elementwise(scope: Scope) -> Node:
    i, source = scope.fresh("i"), scope.source().name
    inner = scope.in_loop(i).with_values(f"{source}[{i}]", f"{source}[{i} + 2]")
    update = f"{scope.destination().name}[{i}] {scope.pick(['=', '=', '+='])} @;"
    return statement(f"{_count(i)} {update}", inner.using(f"{source}[{i} + 1]"))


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
    loop = f"{_count(i)} {{\nreal {term} = @;\n{scope.pick(steps)}\n}}"
    text = f"{{\nreal {total} = @;\n{loop}\n{scope.target()} += 0.2 * @;\n}}"
    return statement(text, scope.leaf(), scope.in_loop(i).value(), scope.using(total))


@shape(3, loops=2, applies=lambda scope: any(array.is_matrix for array in scope.arrays))
def matrix_product(scope: Scope) -> Node:
    i, j, total = scope.fresh("i"), scope.fresh("j"), scope.fresh("total")
    matrix = scope.pick([array.name for array in scope.arrays if array.is_matrix])
    entry = scope.pick([f"{matrix}[{i} * n + {j}]", f"{matrix}[{j} * n + {i}]"])
    term, result = f"0.3 * {entry} * {scope.source().name}[{j}]", f"{scope.destination().name}[{i}]"
    if scope.chance(0.3):
        return statement(f"{_count(i)} {_count(j)} {result} += {term};")
    text = f"{_count(i)} {{\nreal {total} = 0;\n{_count(j)} {total} += {term};\n{result} = @;\n}}"
    return statement(text, scope.in_loop(i).using(total))


@shape(7, loops=2)
def sum_with_scratch(scope: Scope) -> Node:
    """Iterations that share only a sum and scratch that each writes first, or that very nearly do."""
    i, j, k, total = (scope.fresh(stem) for stem in ("i", "j", "k", "total"))
    scratch = scope.destination().name if scope.chance(0.5) else None
    declare, release = ("", "") if scratch else _filled(scope, scratch := scope.fresh("scratch"))
    outer = scope.in_loop(i)
    fill = scope.pick(
        [f"{_count(j)} {scratch}[{j}] = @;"] * 6
        + [
            f"for (int {j} = 1; {j} < n; {j}++) {scratch}[{j}] = @;",
            f"for (int {j} = {i}; {j} < n; {j}++) {scratch}[{j}] = @;",
            f"{_count(j)} if (({i} + {j}) % 3) {scratch}[{j}] = @;",
            f"{_count(j)} {scratch}[{j}] += 0.3 * @;",
        ]
    )
    read = f"{scratch}[{scope.pick([k] * 4 + [f'n - 1 - {k}', f'{k} + 1'])}]"
    steps = [
        statement(fill, outer.in_loop(j).value()),
        statement(f"{_count(k)} {total} += 0.1 * @;", outer.in_loop(k).using(read)),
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
    text = f"{{\n{declare}\nreal {total} = 0;\n{_count(i)} {{\n@\n}}\n{release}\n{scope.variable()} += @;\n}}"
    return statement(text, sequence(steps), result)


@shape(8, loops=2)
def independent_terms(scope: Scope) -> Node:
    """A sum whose iterations can run side by side: inner loops, branches and scratch, but nothing else is written."""
    i, j, k, total, x, y = (scope.fresh(stem) for stem in ("i", "j", "k", "total", "x", "y"))
    outer = replace(scope.in_loop(i).sealed(), variables=(x, y), values=scope.values + scope.variables, functions=())
    inner = outer.in_loop(j)
    limit = scope.pick(["n"] * 5 + ["(n < 3 ? n : 3)", i])
    steps = [
        statement(f"{_count(j, limit)} {x} = @;", inner.using(x)),
        statement(f"{_count(j, limit)} {y} += 0.2 * @;", inner.using(x)),
        statement(f"{_count(j)} {y} = fmin({y}, @);", inner.value()),
        statement(f"{_count(j)} if (@) {total} += 0.1 * @;", inner.condition(), inner.using(y)),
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
        [_storage(scope, name), (f"real *{name} = (real *)calloc(n + 4, sizeof(real));", f"free({name});")]
    )
    read = outer.in_loop(k).using(f"{name}[{scope.pick([k, k, f'n - 1 - {k}', i])}]")
    text = f"{{\n{declare}\n{_count(j)} {name}[{j}] = @;\n{_count(k)} {y} += 0.2 * @;\n{release}\n}}"
    steps.append(statement(text, inner.using(x), read))
    source = f"{scope.source().name} + {scope.pick(['0', '1'])}"
    copy = f"memcpy({name}, {source}, {scope.pick(['(n + 2)', '3'])} * sizeof(real));"
    update = f"{_count(j)} {name}[{j} % 3] *= 1 + 0.2 * sin(@);\n{y} += {name}[n % 3];"
    steps.append(statement(f"{{\n{declare}\n{copy}\n{update}\n{release}\n}}", inner.using(x)))
    chosen = sequence(scope.random.sample(steps, scope.pick([1, 2, 2, 3])))
    loop = f"{_count(i)} {{\nreal {x} = @, {y} = 0.4;\n@\n{total} += 0.1 * @;\n}}"
    first = replace(outer, variables=()).with_values(*scope.variables).leaf()
    return statement(
        f"{{\nreal {total} = @;\n{loop}\n{scope.variable()} += 0.5 * @;\n}}",
        scope.leaf(),
        first,
        chosen,
        outer.using(f"({x} + {y})"),
        scope.using(total),
    )


def _stencil(scope: Scope, i: str, left: str, middle: str, right: str) -> Node:
    linear = expression(f"(0.3 * {left} + 0.4 * {middle} + 0.25 * {right})")
    inner = scope.in_loop(i).with_values(left, right)
    return linear if scope.chance(0.3) else expression("(@ + 0.1 * @)", linear, inner.using(middle))


@shape(6, loops=2)
def stencil_with_two_buffers(scope: Scope) -> Node:
    t, i, now, then, first, second = (scope.fresh(stem) for stem in ("t", "i", "now", "next", "u", "u"))
    own_first = scope.chance(0.6)
    declare_first, release_first = _filled(scope, first) if own_first else ("", "")
    declare_second, release_second = _filled(scope, second)
    first = first if own_first else scope.destination().name
    advance = scope.pick(
        [
            f"real *swap = {now};\n{now} = {then};\n{then} = swap;",
            f"real *swap = {now};\n{now} = {then};\n{then} = swap;",
            f"{now} = {t} % 2 ? {first} : {second};\n{then} = {t} % 2 ? {second} : {first};",
            f"memcpy({now}, {then}, (n + 2) * sizeof(real));",
            f"{_count(i)} {now}[{i} + 1] = {then}[{i} + 1];",
        ]
    )
    stencil = _stencil(scope, i, f"{now}[{i}]", f"{now}[{i} + 1]", f"{now}[{i} + 2]")
    extra = block(scope.in_loop().sealed().with_array(then), 0, 1 if scope.nesting_left else 0)
    loop = f"{_time_loop(scope, t)} {{\n{_count(i)} {then}[{i} + 1] = @;\n@\n{advance}\n}}"
    start = f"{declare_first}\n{declare_second}\nreal *{now} = {first}, *{then} = {second};"
    return statement(
        f"{{\n{start}\n{loop}\n@\n{release_first}\n{release_second}\n}}", stencil, extra, _consume(scope, now)
    )


@shape(3, loops=2, applies=lambda scope: any(array.is_matrix and array.writable for array in scope.arrays))
def time_history(scope: Scope) -> Node:
    """Each step writes a new row. The last reads of a row reach into the one being written."""
    t, i = scope.fresh("t"), scope.fresh("i")
    u = scope.pick([array.name for array in scope.arrays if array.is_matrix and array.writable])
    offsets = scope.pick([(i, i, i), (i, f"({i} + 1) % n", f"n - 1 - {i}"), (i, f"{i} + 1", f"{i} + 2")])
    stencil = _stencil(scope, i, *(f"{u}[{t} * n + {offset}]" for offset in offsets))
    return statement(f"{_time_loop(scope, t)} {_count(i)} {u}[({t} + 1) * n + {i}] = @;", stencil)


@shape(4, loops=1, nests=True)
def time_loop(scope: Scope) -> Node:
    inner = scope.in_loop()
    return under(_time_loop(scope, scope.fresh("t")), sequence(any_statement(inner, 0.2) for _ in range(2)))


# Memory


@shape(6, loops=1, nests=True)
def temporary(scope: Scope) -> Node:
    name = scope.fresh("temporary")
    (declare, release), inner = _filled(scope, name), scope.nested().with_array(name)
    body = block(inner.sealed() if release else inner)
    return statement(f"{{\n{declare}\n@\n@\n{release}\n}}", body, _consume(scope, name))


@shape(2, loops=2)
def temporary_in_loop(scope: Scope) -> Node:
    i, j, name = scope.fresh("i"), scope.fresh("j"), scope.fresh("temporary")
    (declare, release), outer = _storage(scope, name), scope.in_loop(i)
    text = f"{_count(i)} {{\n{declare}\n{_count(j)} {name}[{j}] = @;\n@\n{release}\n}}"
    return statement(text, outer.in_loop(j).value(), _consume(outer, name))


@shape(1, loops=1)
def growing_buffer(scope: Scope) -> Node:
    i, name, room = scope.fresh("i"), scope.fresh("grown"), scope.fresh("room")
    grow = f"if ({i} == {room}) {name} = (real *)realloc({name}, ({room} = 2 * {room} + 1) * sizeof(real));"
    loop = f"{_count(i)} {{\n{grow}\n{name}[{i}] = {i} ? @ : @;\n}}"
    inner = scope.in_loop(i)
    text = f"{{\nreal *{name} = 0;\nint {room} = 0;\n{loop}\n@\nfree({name});\n}}"
    return statement(text, inner.using(f"{name}[{i} - 1]"), inner.leaf(), _consume(scope, name))


@shape(1, loops=1)
def linked_list(scope: Scope) -> Node:
    i, head = scope.fresh("i"), scope.fresh("head")
    push = "struct Link *link = (struct Link *)malloc(sizeof *link);\nlink->value = @;\n"
    push += f"link->next = {head};\n{head} = link;"
    pop = f"struct Link *link = {head};\n{head} = link->next;\n{scope.target()} += 0.2 * @;\nfree(link);"
    text = f"{{\nstruct Link *{head} = 0;\n{_count(i)} {{\n{push}\n}}\nwhile ({head}) {{\n{pop}\n}}\n}}"
    return statement(text, scope.in_loop(i).value(), scope.using("link->value"))


@shape(2.5)
def block_move(scope: Scope) -> Node:
    to, source = (f"{array.name} + {scope.random.randrange(3)}" for array in (scope.destination(), scope.source()))
    size = f"{scope.pick(['n', 'n', '1', '2'])} * sizeof(real)"
    return statement(f"memset({to}, 0, {size});" if scope.chance(0.25) else f"memmove({to}, {source}, {size});")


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


@shape(2.5, nests=True, applies=_in_entry)
def record(scope: Scope) -> Node:
    name, at = scope.fresh("copy"), scope.pick(["0", "1", "n % 3", *(f"{i} % 3" for i in scope.indices)])
    inner = (
        scope.nested().with_array(f"{name}.p", writable=False).with_variable(f"{name}.u").with_variable(f"{name}.v[1]")
    )
    lasting = scope.pick(["a", "b", "c", "out"])
    steps = [
        statement(f"{name}.p = {lasting};"),
        statement(f"{name}.tag += n;"),
        statement(f"{name}.v[{name}.tag % 2] = @;", inner.value()),
        statement(f"{name} = turned({name}, @);", inner.value(1)),
        statement(f"r[{scope.random.randrange(3)}] = {name};"),
        any_statement(inner),
    ]
    chosen = sequence(scope.random.sample(steps, 3))
    return statement(f"{{\nstruct Record {name} = r[{at}];\n@\n{scope.target()} += 0.3 * weigh({name});\n}}", chosen)


@shape(1, nests=True)
def tagged_union(scope: Scope) -> Node:
    cell, copy = scope.fresh("cell"), scope.fresh("copy")
    fill = f"if (({cell}.is_real = @)) {cell}.as.x = @;\nelse {cell}.as.k = n + 1;"
    use = f"{scope.target()} += 0.2 * ({copy}.is_real ? @ : 0.1 * {copy}.as.k * @);"
    text = f"{{\nstruct Cell {cell};\n{fill}\nstruct Cell {copy} = {cell};\n@\n{use}\n}}"
    middle = block(scope.nested(), 0, 1)
    return statement(text, scope.condition(), scope.value(), middle, scope.using(f"{copy}.as.x"), scope.leaf())


# Calls


@shape(14, loops=1, applies=lambda scope: scope.procedures)
def call(scope: Scope) -> Node:
    result = scope.fresh("result")
    arguments = f"({scope.source().name}, {scope.destination().name}, @, n)"
    use = "" if scope.chance(0.2) else f"{scope.target()} += 0.3 * {result};"
    if scope.chance(0.3):
        callee = f"(@ ? {scope.pick(scope.procedures)} : {scope.pick(scope.procedures)})"
        return statement(f"{{\nreal {result} = {callee}{arguments};\n{use}\n}}", scope.condition(), scope.value(1))
    return statement(f"{{\nreal {result} = {scope.pick(scope.procedures)}{arguments};\n{use}\n}}", scope.value(1))


@shape(8, loops=1, applies=lambda scope: scope.procedures)
def call_that_overwrites(scope: Scope) -> Node:
    """The callee may change what a loop before it has read."""
    array = scope.destination().name
    overwrite = f"{scope.variable()} += 0.3 * {scope.pick(scope.procedures)}({scope.source().name}, {array}, @, n);"
    return sequence([_consume(scope, array), statement(overwrite, scope.value(1))])
