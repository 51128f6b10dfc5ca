"""Shows the run-time how near a loop like `while (t < end)` is to its end. Only memory depends on the answer.

A gauge is the difference between the two sides of a test that can end the loop.
"""

from collections.abc import Iterator

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Compare, Instruction, Phi
from enzyme_py.ir.types import DOUBLE, FLOAT, I32, I64
from enzyme_py.ir.values import Constant, Value

GAUGES = 3
"""As in `rules/bodies/history/schedule.h`."""


def ending_tests(flow: Flow, loop: Loop) -> list[Compare]:
    def deciders(value: Value) -> Iterator[Value]:
        if not isinstance(value, Instruction) or flow.loop_of.get(value.block) is not loop or _has_gauge(value):
            return
        if isinstance(value, (Phi, Compare)) or value.op in ("select", "and", "or", "xor"):
            yield from value.operands
        # Several exits meet in a phi, which says by a constant which was taken.
        for given, block in zip(value.operands, value.targets, strict=True) if isinstance(value, Phi) else ():
            for source in (block, *flow.predecessors[block][:1]) if isinstance(given, Constant) else ():
                yield from source.terminator.operands[:1]

    found = reachable(loop.latch.terminator.operands, deciders)
    tests = (it for it in found if isinstance(it, Compare) and flow.loop_of.get(it.block) is loop)
    return list(filter(_has_gauge, tests))[:GAUGES]


def _has_gauge(it: Instruction) -> bool:
    return isinstance(it, Compare) and it.left.type in (DOUBLE, FLOAT, I32, I64)


def gauge(build: Builder, test: Instruction) -> Value:
    left, right = (
        build.convert_float(side, DOUBLE) if test.op == "fcmp" else build.cast("sitofp", side, DOUBLE)
        for side in test.operands
    )
    return build.binary("fsub", left, right)
