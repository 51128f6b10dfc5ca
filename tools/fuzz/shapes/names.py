"""One memory under two names. In the scenarios that do not join them, the names stand for different memory."""

from tools.fuzz.scope import Array, Feature, Scope
from tools.fuzz.shapes.parts import consume, count, repeated, storage
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, sequence, statement


@shape(8, loops=1, needs=Feature.SECOND_NAME)
def written_and_read_by_another_name(scope: Scope) -> Node:
    i, is_writable = scope.fresh("i"), Array(scope.second_name, writable=True) in scope.arrays
    written, read = (scope.second_name, "cells") if is_writable and scope.chance(0.6) else ("cells", scope.second_name)
    write = statement(f"{count(i)} {written}[{i}] = @;", scope.in_loop(i).using(f"a[{i}]"))
    return repeated(scope, sequence([write, consume(scope, read)]))


@shape(8, loops=1, nests=True, needs=Feature.STRUCT_TWICE)
def replaced_field(scope: Scope) -> Node:
    """`to` gets new memory, which `from` then has too if they are one struct. The old pointer is put back."""
    i, j, fresh, old = (scope.fresh(stem) for stem in ("i", "j", "fresh", "old"))
    declare, release = storage(scope, fresh)
    fill = f"{count(i, 'n + 4')} {fresh}[{i}] = from->values[{i}] * @;"
    inner = scope.nested().sealed().with_array(fresh).with_array("from->values", writable=False)
    steps = [
        *block(inner, 0, 1).children,
        consume(scope, "from->values"),
        statement(f"{count(j)} {fresh}[{j}] = @;", scope.in_loop(j).leaf()),
    ]
    text = f"{declare}\n{fill}\nreal *{old} = to->values;\nto->values = {fresh};\n@\nto->values = {old};\n{release}"
    return statement(f"{{\n{text}\n}}", scope.value(1), sequence(steps))
