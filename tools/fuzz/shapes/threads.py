"""OpenMP loops, which the truth runs in one thread. No iteration reads what another writes, so none has a race."""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import consume, count, count_steps, in_entry, storage
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, expression, statement


def _pragma(scope: Scope) -> str:
    return "#pragma omp parallel for" + scope.pick(["", "", "", " schedule(static, 1)", " schedule(dynamic, 2)"])


def _term(scope: Scope, i: str) -> Node:
    """Half of them read one element each, so that no other thread adds to its shadow."""
    source = scope.source().name
    if scope.chance(0.5):
        return expression(f"sin({source}[{i}] * {scope.source().name}[{i}{scope.pick(['', '', ' + 1'])}])")
    return scope.in_loop(i).using(f"{source}[{i}]")


@shape(3, loops=1, applies=in_entry, needs=Feature.THREADS)
def shared_map(scope: Scope) -> Node:
    i, name = scope.fresh("i"), scope.fresh("mapped")
    declare, release = storage(scope, name)
    text = f"{{\n{declare}\n{_pragma(scope)}\n{count(i)} {name}[{i}] = @;\n@\n{release}\n}}"
    return statement(text, _term(scope, i), consume(scope, name))


@shape(2, loops=1, applies=in_entry, needs=Feature.THREADS)
def shared_sum(scope: Scope) -> Node:
    i, total = scope.fresh("i"), scope.fresh("total")
    loop = f"{_pragma(scope)} reduction(+ : {total})\n{count(i)} {total} += 0.2 * @;"
    text = f"{{\nreal {total} = 0;\n{loop}\n{scope.target()} += 0.3 * @;\n}}"
    return statement(text, _term(scope, i), scope.using(total))


@shape(6, loops=2, applies=in_entry, needs=Feature.THREADS)
def shared_rows(scope: Scope) -> Node:
    """Each iteration reads a whole array to fill a row, and then reads the row back out of order."""
    i, j, name, rows = (scope.fresh(stem) for stem in ("i", "j", "sums", "rows"))
    declare, release = storage(scope, name)
    declare += f"\nreal *{rows} = (real *)malloc((n * n + 1) * sizeof(real));"
    fill = f"{count(j)} {rows}[{i} * n + {j}] = {scope.source().name}[{j}] * @;"
    again = f"{name}[{i}] = 0;\n{count(j)} {name}[{i}] += 0.1 * sin({rows}[{i} * n + {j} * {j} % n]);"
    text = f"{declare}\n{_pragma(scope)}\n{count(i)} {{\n{fill}\n{again}\n}}\n@\n{release}\nfree({rows});"
    return statement(f"{{\n{text}\n}}", scope.in_loop(i, j).leaf(), consume(scope, name))


@shape(6, loops=2, applies=in_entry, needs=Feature.THREADS)
def shared_steps(scope: Scope) -> Node:
    """A time loop around two regions. The second writes what the first has read, and reads nothing else."""
    i, name, state = scope.fresh("i"), scope.fresh("next"), scope.destination().name
    declare, release = storage(scope, name)
    update = f"{_pragma(scope)}\n{count(i)} {name}[{i}] = 0.7 * {state}[{i} + 1] + 0.3 * sin({state}[{i}] * @);"
    keep = f"{_pragma(scope)}\n{count(i)} {state}[{i}] = {name}[{i}];"
    text = f"{declare}\n{count_steps(scope, scope.fresh('t'))} {{\n{update}\n{keep}\n}}\n{release}"
    return statement(f"{{\n{text}\n}}", scope.in_loop(i).leaf())


@shape(4, loops=1, applies=in_entry, needs=Feature.THREADS)
def shared_call(scope: Scope) -> Node:
    """One function runs before the team and in it."""
    i, total = scope.fresh("i"), scope.fresh("total")
    call = f"paired_dot({scope.source().name}, {scope.source().name}, n / 2)"
    loop = f"{_pragma(scope)} reduction(+ : {total})\n{count(i, '3')} {total} += 0.1 * {call};"
    return statement(f"{{\nreal {total} = 0.2 * {call};\n{loop}\n{scope.target()} += 0.3 * @;\n}}", scope.using(total))
