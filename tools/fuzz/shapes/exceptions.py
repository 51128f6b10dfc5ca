"""Exceptions that are thrown and caught inside the differentiated function."""

from dataclasses import replace

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, sequence, statement


@shape(8, nests=True, needs=Feature.CONTAINERS)
def try_block(scope: Scope) -> Node:
    inner = replace(scope.nested(), may_throw=True)
    steps = [*block(inner).children, throw(inner), *block(inner, 0, 1).children]
    handler = statement(f"{scope.target()} += 0.1 * failure.code * @;", scope.value(1))
    text = "try {\n@\n} catch (const Failure &failure) {\n@\n} catch (const std::exception &) {\n@\n}"
    return statement(text, sequence(steps), sequence([handler]), block(scope.nested(), 0, 1))


@shape(12, applies=lambda scope: scope.may_throw)
def throw(scope: Scope) -> Node:
    guard = f"Scaler {scope.fresh('scaler')}{{{scope.variable()}, @}};"
    return scope.pick(
        [
            statement("if (@) throw Failure{n % 3 + 1};", scope.condition()),
            statement(f"{scope.target()} += 0.3 * checked(@);", scope.value(1)),
            statement(f"{scope.target()} += 0.3 * Reals(4, @).at(n);", scope.value(1)),
            statement(f"{{\n{guard}\nif (@) throw Failure{{1}};\n}}", scope.leaf(), scope.condition()),
        ]
    )
