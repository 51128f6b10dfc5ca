"""Functions with ordinary markers in them, which stand for a whole one where it is differentiated in turn."""

from dataclasses import replace

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import NOALIAS, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails, Offset
from enzyme_py.ir.types import DOUBLE, I32, I64, METADATA, PTR, VOID, Type
from enzyme_py.ir.values import Argument, Constant, Int, Symbol, Value, i64, real, zero
from enzyme_py.jacobians.run import PREFIX
from enzyme_py.markers.request import Marker
from enzyme_py.rules import builtins

_CONST = Constant(METADATA, '!"enzyme_const"')
_REMOVABLE = Attributes('allockind("alloc,uninitialized")')
"""So LLVM deletes the computation of values that nothing reads."""


def _doubles(build: Builder, array: Value) -> Value:
    """The same pointer, from which a marker sees the type. The function may only copy the floats."""
    start = build.emit(Offset("getelementptr", PTR, [array, i64(0)]))
    start.element = DOUBLE
    return start


class Helpers:
    """They are in the module for as long as derivatives are made."""

    def __init__(self, module: Module) -> None:
        self._module, self._made = module, dict[tuple[str, ...], str]()

    def remove(self) -> None:
        self._module.remove(self._made.values())

    def gradient(self, objective: str, constraints: str, at: Call) -> str:
        """`(x, y, data, weights, count)` adds to `y` the gradient of the weighted objective and constraints."""
        if (key := ("gradient", objective, constraints)) not in self._made:
            both = self._both(objective, constraints, at)
            build = self._start(key, VOID, [PTR, PTR, PTR, PTR, I64], at)
            x, y, data, weights, count = build.function.parameters
            y.attributes = NOALIAS
            size = build.binary("mul", count if constraints else i64(1), DOUBLE.size)
            # On the arena, which lasts from one call to the next.
            values, seeds = builtins.allocate(build, size, 64), builtins.allocate(build, size, 64)
            assert isinstance(values, Call)
            values.details = replace(values.details, attributes=values.details.attributes | _REMOVABLE)
            build.memset(values, size)
            with build.repeat(count if constraints else i64(1)) as k:
                build.store(build.load(DOUBLE, build.index(DOUBLE, weights, k)), build.index(DOUBLE, seeds, k))
            self._marker(
                build, Marker.AUTODIFF, both, *(_doubles(build, v) for v in (x, y, values, seeds)), _CONST, data
            )
            self._define(build)
        return self._made[key]

    def _both(self, objective: str, constraints: str, at: Call) -> str:
        build = self._start(("lagrangian", objective, constraints), VOID, [PTR, PTR, PTR], at)
        x, values, data = build.function.parameters
        values.attributes = NOALIAS
        if constraints:
            build.call(VOID, constraints, x, build.index(DOUBLE, values, i64(1)), data)
        build.store(build.call(DOUBLE, objective, x, data), values)
        return self._define(build)

    def jacobian(self, function: str, at: Call) -> str:
        """`enzyme_jacobian`, a column or a row at a time."""
        if (key := ("jacobian", function)) not in self._made:
            build = self._start(key, I32, [PTR, I64, PTR, I64, PTR, PTR], at)
            x, n, y, m, _, data = build.function.parameters
            dx, dy = (build.call(PTR, "calloc", build.binary("add", size, 1), i64(DOUBLE.size)) for size in (n, m))
            has_memory = build.all([build.compare("ne", shadow, zero(PTR)) for shadow in (dx, dy)])
            with build.when(build.compare("eq", build.intrinsic("umin", n, m), 0)):
                build.call(VOID, function, x, y, data)
            for marker, order in ((Marker.FWDDIFF, "ule"), (Marker.AUTODIFF, "ugt")):
                with build.when(build.all([has_memory, build.compare(order, n, m)])):
                    self._sweeps(build, marker, function, dx, dy)
            for shadow in (dx, dy):
                build.call(VOID, "free", shadow)
            self._define(build, build.select(has_memory, zero(I32), Int(I32, -1)))
        return self._made[key]

    def _sweeps(self, build: Builder, marker: Marker, function: str, dx: Value, dy: Value) -> None:
        x, n, y, m, jacobian, data = build.function.parameters
        is_forward = marker is Marker.FWDDIFF
        (seeded, lines), (read, length) = ((dx, n), (dy, m)) if is_forward else ((dy, m), (dx, n))
        with build.repeat(lines) as line:
            for array, size in ((dx, n), (dy, m), (y, m)):
                build.memset(array, build.binary("mul", size, DOUBLE.size))
            build.store(real(DOUBLE, 1), build.index(DOUBLE, seeded, line))
            self._marker(build, marker, function, x, dx, y, dy, _CONST, data)
            with build.repeat(length) as k:
                row, column = (k, line) if is_forward else (line, k)
                place = build.index(DOUBLE, jacobian, build.binary("add", build.binary("mul", row, n), column))
                build.store(build.load(DOUBLE, build.index(DOUBLE, read, k)), place)

    def _start(self, key: tuple[str, ...], result: Type, types: list[Type], at: Call) -> Builder:
        self._made[key] = name = self._module.fresh_name(PREFIX + key[0])
        machine = self._module.header(key[1]).attributes.for_machine
        build = Builder(Function(name, result, [Argument(type) for type in types], attributes=machine))
        build.location = at.location
        return build

    def _marker(self, build: Builder, marker: Marker, function: str, *operands: Value) -> None:
        if (name := marker.value + "_whole") not in self._module:
            self._module.declare(Function(name, VOID, [], variadic=True))
        build.call(VOID, name, Symbol(function), *operands).details = CallDetails(signature="(...)")

    def _define(self, build: Builder, result: Value | None = None) -> str:
        build.ret(result)
        self._module.define(build.function)
        return build.function.name
