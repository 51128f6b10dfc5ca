"""The derivatives of a function of arrays, in the form that `rules/jacobians/kernels.h` takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from enzyme_py.diagnostics import Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import DOUBLE, I64, PTR, VOID, ArrayType
from enzyme_py.ir.values import Argument, Symbol, Value, i64
from enzyme_py.jacobians.run import PREFIX, WEIGHT_COUNT, WEIGHTS, X_STEP, Y_STEP, field
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.request import Marker, Passing, Request
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook

Derive = Callable[[Site, bool], Derivative]
_WIDTHS, _WORDS = 2, 4
_MOST_INSTRUCTIONS = 20_000


@dataclass(frozen=True)
class Kernel:
    name: str
    width: int
    interleaved: Sequence[bool]
    """Whether the shadows of `x` and of `y` have their lanes side by side."""
    size: int


class Kernels:
    """Of `void f(const double *x, double *y, void *data)`. A gradient also takes the weights and their number."""

    def __init__(self, book: Rulebook, derive: Derive, add: Callable[[Function], None], call: Call, name: str) -> None:
        self._module, self._derive, self._add, self._call = book.module, derive, add, call
        self._target = book.module.header(name)
        self._reach = book.module.reach([name])

    def pattern(self) -> Kernel:
        return self._kernel(replace(self._request(True, 1), pattern=True))

    def batches(self, forward: bool, widths: Sequence[int]) -> list[Kernel]:
        """Of the first width, and of the second unless that would take too long to compile."""
        kernels = list[Kernel]()
        for width in widths:
            if kernels and kernels[0].size * width > _MOST_INSTRUCTIONS * kernels[0].width:
                break
            try:
                kernels.append(self._kernel(replace(self._request(forward, width), may_interleave=forward)))
            except Refusal:
                # Not all that has a derivative has a batch of them.
                return kernels or [self._kernel(self._request(forward, 1))]
        return kernels

    def _request(self, forward: bool, width: int) -> Request:
        constants = len(self._target.parameters) - 2
        return Request(
            *(self._target.name, forward, False, width),
            activities=(Passing.DUP, Passing.DUP, *[Passing.CONST] * constants),
            result=Passing.CONST,
            needs_value=False,
            pointees=(DOUBLE, DOUBLE, *[None] * constants),
            state=frozenset(s for s in (builtins.ERRNO, builtins.SIGNGAM, builtins.FLAGS) if s in self._reach),
        )

    def _kernel(self, request: Request) -> Kernel:
        marker = Marker.FWDDIFF if request.forward else Marker.AUTODIFF
        derivative = self._derive(Site(marker, self._call, self._target, request, [], set(), [], None, None, []), False)
        parameters, name = [Argument(PTR) for _ in range(6)], self._module.fresh_name(PREFIX + "kernel")
        build = Builder(Function(name, VOID, parameters, attributes=self._target.attributes.for_machine))
        x, dx, y, dy, data, run = parameters
        # The thunk's record is empty, and the run stands in for the pointer to a result.
        arguments: list[Value] = [*(build.alloca(I64) for _ in range(1 + request.width)), run]
        for primal, shadow, word in ((x, dx, X_STEP), (y, dy, Y_STEP)):
            step = build.load(I64, field(build, run, word))
            arguments += [primal, *(build.offset(shadow, build.binary("mul", step, k)) for k in range(request.width))]
        arguments.append(data)
        if len(self._target.parameters) > 3:
            arguments += [build.load(PTR, field(build, run, WEIGHTS)), build.load(I64, field(build, run, WEIGHT_COUNT))]
        build.call(VOID, derivative.entry, *arguments)
        build.ret()
        self._add(build.function)
        return Kernel(name, request.width, derivative.interleaved[2:4], derivative.size)


def table(build: Builder, pattern: Kernel | None, forward: Sequence[Kernel], reverse: Sequence[Kernel]) -> Value:
    """`Kernels`, on the stack."""
    kernels = [pattern, *(kernel for mode in (forward, reverse) for kernel in [*mode, *[None] * _WIDTHS][:_WIDTHS])]
    build.memset(slot := build.alloca(type := ArrayType(len(kernels) * _WORDS, I64)), i64(type.size))
    for k, kernel in enumerate(kernels):
        words = [Symbol(kernel.name), i64(kernel.width), *map(i64, map(int, kernel.interleaved))] if kernel else []
        for word, value in enumerate(words):
            build.store(value, field(build, slot, k * _WORDS + word))
    return slot
