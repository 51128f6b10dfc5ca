"""Straight code and branches."""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, statement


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
    """No value may hang on `calls`, which the arms of a shortcut count differently."""
    return statement(f"{scope.target()} += {scope.pick(['draw()', '0.01 * (++draws % 7)'])} * @;", scope.value(1))
