"""The table of shapes, and the choice of a statement from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.tree import Node, sequence, statement

Maker = Callable[[Scope], Node]


@dataclass(frozen=True)
class Shape:
    make: Maker
    weight: float
    loops: int
    nests: bool
    applies: Callable[[Scope], object]
    needs: Feature | None

    def fits(self, scope: Scope) -> bool:
        has_room = self.loops <= scope.loops_left and self.nests <= scope.nesting_left
        return has_room and (self.needs is None or self.needs in scope.features) and bool(self.applies(scope))


SHAPES: dict[str, Shape] = {}


def shape(
    weight: float,
    loops: int = 0,
    nests: bool = False,
    applies: Callable[[Scope], object] = lambda _: True,
    needs: Feature | None = None,
) -> Callable[[Maker], Maker]:
    """`loops` is how many loops the shape nests, and `nests` whether it holds other statements."""

    def register(make: Maker) -> Maker:
        def named(scope: Scope) -> Node:
            return replace(make(scope), shape=make.__name__)

        SHAPES[make.__name__] = Shape(named, weight, loops, nests, applies, needs)
        return named

    return register


def any_statement(scope: Scope, simple: float = 0.5) -> Node:
    return assignment(scope) if scope.chance(simple) else _one_of(SHAPES.values(), scope)


def statement_with(feature: Feature, scope: Scope) -> Node:
    return _one_of([shape for shape in SHAPES.values() if shape.needs is feature], scope)


def _one_of(shapes: Iterable[Shape], scope: Scope) -> Node:
    fitting = [shape for shape in shapes if shape.fits(scope)]
    return scope.random.choices(fitting, [shape.weight for shape in fitting])[0].make(scope)


def block(scope: Scope, least: int = 1, most: int = 2) -> Node:
    return sequence(any_statement(scope) for _ in range(scope.random.randint(least, most)))


def assignment(scope: Scope) -> Node:
    target = scope.target()
    if scope.chance(0.3):
        return statement(f"{target} = @;", scope.using(target))
    form = scope.pick(["= @", "= @", "+= 0.3 * @", "+= 0.3 * @", "-= 0.2 * @", "*= 1 + 0.2 * sin(@)"])
    return statement(f"{target} {form};", scope.value())
