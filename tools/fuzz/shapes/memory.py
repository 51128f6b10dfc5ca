"""Temporaries, growing buffers, moves of blocks, structs and unions."""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import consume, count, filled, in_entry, storage
from tools.fuzz.shapes.registry import any_statement, block, shape
from tools.fuzz.tree import Node, sequence, statement


@shape(6, loops=1, nests=True)
def temporary(scope: Scope) -> Node:
    name = scope.fresh("temporary")
    (declare, release), inner = filled(scope, name), scope.nested().with_array(name)
    body = block(inner.sealed() if release else inner)
    return statement(f"{{\n{declare}\n@\n@\n{release}\n}}", body, consume(scope, name))


@shape(2, loops=2)
def temporary_in_loop(scope: Scope) -> Node:
    i, j, name = scope.fresh("i"), scope.fresh("j"), scope.fresh("temporary")
    (declare, release), outer = storage(scope, name), scope.in_loop(i)
    text = f"{count(i)} {{\n{declare}\n{count(j)} {name}[{j}] = @;\n@\n{release}\n}}"
    return statement(text, outer.in_loop(j).value(), consume(outer, name))


@shape(1, loops=1)
def growing_buffer(scope: Scope) -> Node:
    i, name, room = scope.fresh("i"), scope.fresh("grown"), scope.fresh("room")
    grow = f"if ({i} == {room}) {name} = (real *)realloc({name}, ({room} = 2 * {room} + 1) * sizeof(real));"
    loop = f"{count(i)} {{\n{grow}\n{name}[{i}] = {i} ? @ : @;\n}}"
    inner = scope.in_loop(i)
    text = f"{{\nreal *{name} = 0;\nint {room} = 0;\n{loop}\n@\nfree({name});\n}}"
    return statement(text, inner.using(f"{name}[{i} - 1]"), inner.leaf(), consume(scope, name))


@shape(1, loops=1)
def linked_list(scope: Scope) -> Node:
    i, head = scope.fresh("i"), scope.fresh("head")
    push = "struct Link *link = (struct Link *)malloc(sizeof *link);\nlink->value = @;\n"
    push += f"link->next = {head};\n{head} = link;"
    pop = f"struct Link *link = {head};\n{head} = link->next;\n{scope.target()} += 0.2 * @;\nfree(link);"
    text = f"{{\nstruct Link *{head} = 0;\n{count(i)} {{\n{push}\n}}\nwhile ({head}) {{\n{pop}\n}}\n}}"
    return statement(text, scope.in_loop(i).value(), scope.using("link->value"))


@shape(2.5)
def block_move(scope: Scope) -> Node:
    to, source = (f"{array.name} + {scope.random.randrange(3)}" for array in (scope.destination(), scope.source()))
    size = f"{scope.pick(['n', 'n', '1', '2'])} * sizeof(real)"
    return statement(f"memset({to}, 0, {size});" if scope.chance(0.25) else f"memmove({to}, {source}, {size});")


@shape(8, loops=1, applies=lambda scope: scope.is_batched)
def cleared_again(scope: Scope) -> Node:
    """Of two clears of a temporary, only the first finds its shadow zero."""
    name, i = scope.fresh("sums"), scope.fresh("i")
    declare, release = storage(scope, name)
    text = f"memset({name}, 0, (n + 4) * sizeof(real));\n{count(i)} {name}[{i} / 2] += @;\n@"
    rounds = (statement(text, scope.in_loop(i).value(), consume(scope, name)) for _ in range(2))
    return statement(f"{{\n{declare}\n@\n{release}\n}}", sequence(rounds))


@shape(2.5, nests=True, applies=in_entry)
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


@shape(1.5, loops=1, nests=True)
def resized_temporary(scope: Scope) -> Node:
    """`realloc` of a block that is full, to a larger or a smaller size."""
    name, i = scope.fresh("resized"), scope.fresh("i")
    fill = f"real *{name} = (real *)malloc((n + 6) * sizeof(real));\n{count(i, 'n + 6')} {name}[{i}] = @;"
    resize = f"{name} = (real *)realloc({name}, ({scope.pick(['n + 4', 'n + 6', '4 * n + 40'])}) * sizeof(real));"
    inner = scope.nested().sealed().with_array(name)
    text = f"{{\n{fill}\n@\n{resize}\n@\n@\n{scope.pick(['free', 'free', 'abandon'])}({name});\n}}"
    first = scope.using(f"{scope.source().name}[{i} / 2]")
    return statement(text, first, block(inner, 0, 1), block(inner, 0, 1), consume(scope, name))


@shape(2, loops=1)
def growing_list_of_pointers(scope: Scope) -> Node:
    name, i, j = scope.fresh("list"), scope.fresh("i"), scope.fresh("j")
    if scope.chance(0.6):
        fill = statement(f"{count(i)} append(&{name}, @);", scope.in_loop(i).value(1))
    else:
        fill = sequence(statement(f"append(&{name}, @);", scope.value(1)) for _ in range(3))
    each = count(j, f"{name}.count")
    free_items = f"{each} free({name}.items[{j}]);"
    release = scope.pick(
        [
            f"{free_items}\nfree({name}.items);",
            f"{free_items}\nabandon({name}.items);",
            f"abandon({name}.items);",
            f"free({name}.items);\nabandon({name});",
        ]
    )
    text = f"{{\nstruct List {name} = {{0}};\n@\n{each} {scope.variable()} += 0.2 * @;\n{release}\n}}"
    return statement(text, fill, scope.using(f"*{name}.items[{j}]"))
