"""Changes to the blocks of the argument `solver`. No field shrinks, so every gradient has a place to go."""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import consume, count, repeated
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, sequence, statement


def _step(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = scope.in_loop(i).with_values(f"VALUES(solver->u)[{i} + 1]")
    return statement(f"{count(i)} VALUES(solver->next)[{i}] = @;", inner.using(f"VALUES(solver->u)[{i}]"))


def _swap(scope: Scope) -> Node:
    if Feature.CONTAINERS in scope.features:
        return statement(scope.pick(["solver->u.swap(solver->next);", "std::swap(solver->u, solver->next);"]))
    return statement(
        scope.pick(
            [
                "{\nField swap = solver->u;\nsolver->u = solver->next;\nsolver->next = swap;\n}",
                "if (solver->u.count == solver->next.count) {\nreal *swap = solver->u.values;\n"
                "solver->u.values = solver->next.values;\nsolver->next.values = swap;\n}",
            ]
        )
    )


def _grow(scope: Scope, field: str) -> Node:
    value = scope.using(f"VALUES({field})[n]")
    if Feature.CONTAINERS in scope.features:
        ways = [
            f"{field}.push_back(@);",
            f"{field}.resize({field}.size() + 9, @);",
            f"{field}.insert({field}.begin() + 1, @);",
            f"{field}.assign({field}.size() + 1, @);",
            f"{field}.push_back(@);\n{field}[0] = {field}.back();\n{field}.pop_back();",
        ]
        return statement("{\n" + scope.pick(ways) + "\n}", value)
    resize = f"{field}.values = (real *)realloc({field}.values, ({field}.count + 1) * sizeof(real));"
    return statement(f"{{\nreal added = @;\n{resize}\n{field}.values[{field}.count++] = added;\n}}", value)


def _replace(scope: Scope, field: str) -> Node:
    i, fresh = scope.fresh("i"), scope.fresh("fresh")
    fill = f"Field {fresh} = new_field(COUNT({field}));\n{count(i, 'n + 4')} VALUES({fresh})[{i}] = @;"
    if Feature.CONTAINERS in scope.features:
        assign = scope.pick([f"{field} = std::move({fresh});", f"{field} = {fresh};", f"{field}.swap({fresh});"])
    else:
        assign = f"free({field}.values);\n{field} = {fresh};"
    return statement(f"{{\n{fill}\n{assign}\n}}", scope.using(f"VALUES({field})[{i}]"))


def _then_read(scope: Scope, changes: list[Node]) -> Node:
    last = statement(f"{scope.variable()} += 0.2 * @;", scope.using("VALUES(solver->u)[COUNT(solver->u) - 1]"))
    # Only accesses show how far a plain pointer's block reaches, and the one above is dropped if nothing uses it.
    end = statement("calls += VALUES(solver->u)[COUNT(solver->u) - 1] > 1000.5;")
    return sequence([repeated(scope, sequence(changes)), consume(scope, "VALUES(solver->u)"), last, end])


@shape(8, loops=1, needs=Feature.SWAPS)
def swapped_fields(scope: Scope) -> Node:
    return _then_read(scope, [_step(scope), _swap(scope)])


@shape(8, loops=1, needs=Feature.MOVES)
def moved_fields(scope: Scope) -> Node:
    field = scope.pick(["solver->u", "solver->u", "solver->next"])
    changes = [scope.pick([_grow, _replace])(scope, field), scope.pick([_step, _swap])(scope)]
    scope.random.shuffle(changes)
    return _then_read(scope, changes)
