"""Calls of the functions in `harness/rules.h`. A reverse rule must see what its pointers held at its own call."""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import count, filled, repeated
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, sequence, statement


@shape(5, loops=1, needs=Feature.RULES)
def rule_on_scalars(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = scope.in_loop(i)
    ruled = scope.pick(["damped(@)", "damped_cube(sin(@))"])
    return statement(f"{count(i)} {inner.target()} += 0.2 * {ruled} * @;", inner.value(1), inner.leaf())


@shape(6, loops=1, needs=Feature.RULES)
def rule_on_loop_temporary(scope: Scope) -> Node:
    i, total, term = scope.fresh("i"), scope.fresh("total"), scope.fresh("term")
    inner = scope.in_loop(i)
    bodies = [
        f"real {term} = @;\n{total} += ruled_square(&{term});",
        f"real {term}[2] = {{@, {total}}};\n{total} = 0.5 * sin(ruled_dot({term}, {scope.source().name} + {i}, 2));",
        *[f"real {term} = @;\nadd_square(&{total}, &{term});"] * (not scope.is_batched),
    ]
    text = f"{{\nreal {total} = 0;\n{count(i)} {{\n{scope.pick(bodies)}\n}}\n{scope.target()} += 0.1 * @;\n}}"
    return statement(text, inner.value(1), scope.using(total))


@shape(6, loops=1, needs=Feature.RULES)
def rule_on_memory_that_is_overwritten(scope: Scope) -> Node:
    i, array = scope.fresh("i"), scope.destination().name
    declare, release = ("", "") if scope.chance(0.5) else filled(scope, array := scope.fresh("scratch"))
    call = scope.pick([f"ruled_dot({array}, {scope.source().name}, n)", f"ruled_square({array} + n / 2)"])
    steps = [
        statement(f"{scope.variable()} += 0.1 * {call};"),
        statement(f"{count(i)} {array}[{i}] = @;", scope.in_loop(i).using(f"{array}[{i} + 1]")),
    ]
    return statement(f"{{\n{declare}\n@\n{release}\n}}", repeated(scope, sequence(steps)))
