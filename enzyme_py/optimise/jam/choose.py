"""Picks the loop of each small nest whose iterations gain most from running together.

In a product of a matrix with a vector, four rows then share each element of the vector and of its shadow, and their
sums no longer wait for each other. Each sum keeps its own order, and so its rounding.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction, Load, Store
from enzyme_py.ir.types import is_float
from enzyme_py.linear.ops import Accumulate, Linear, LinearLoad, LinearStore
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.jam.nest import Nest, read_nest
from enzyme_py.optimise.jam.write import jam
from enzyme_py.optimise.vector_math import arithmetic_cost

_LARGEST_NEST, _BUDGET = 200, 1200
"""In instructions. Each nest that is jammed grows about fourfold, and LLVM's time with it."""
_SAVED: dict[type[Instruction], int] = {Load: 1, Store: 2, LinearLoad: 3, LinearStore: 2, Accumulate: 1}
"""What sharing an access saves, in loads. A shadow that is read here is added to in the reverse sweep."""
_WAIT_FOR_A_SUM = 4


def jam_nests(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is Form.PLAIN or routine.is_rare or routine.in_lanes or not settings.options.reassociate:
        return [routine]
    flow = Flow(routine.function)
    if not (nests := list(_best(flow.top, flow, routine, settings))):
        return [routine]
    _jam_all(routine.function, nests)
    # A product of two matrices still stores as often as it multiplies, until a second loop is jammed.
    flow = Flow(routine.function)
    inner = (nest for loop in flow.loops if loop.header.is_jammed for nest in _best(loop, flow, routine, settings))
    _jam_all(routine.function, [nest for nest in inner if nest.cells])
    return [replace(routine, plan=None)]


def _jam_all(function: Function, nests: Sequence[Nest]) -> None:
    """The last first: jamming renames a loop's results, which what was found of later nests may refer to."""
    sizes = accumulate(_size(nest.loop) for nest in nests)
    for nest in reversed([nest for nest, total in zip(nests, sizes, strict=True) if total <= _BUDGET]):
        jam(function, nest)


def _size(loop: Loop) -> int:
    return sum(len(block.instructions) for block in loop.blocks)


def _best(outer: Loop, flow: Flow, routine: Routine, settings: Settings) -> Iterator[Nest]:
    """No two lie inside each other."""
    for loop in (loop for loop in outer.children if loop.children and not loop.header.remainder):
        inner = list(_best(loop, flow, routine, settings))
        nest = read_nest(loop, flow, routine.apart, settings.calls) if _size(loop) <= _LARGEST_NEST else None
        is_best = nest and _gain(nest) >= max(1, sum(map(_gain, inner)))
        yield from [nest] if nest and is_best else inner


def _gain(nest: Nest) -> int:
    """In the deepest loops. Much arithmetic would hide it, and four times as much would not fit the registers."""
    deepest, total = max(loop.depth for loop in nest.inner), 0
    for loop in (loop for loop in nest.inner if loop.depth == deepest):
        shared = (it for it in loop.instructions() if it not in nest.varying or it in nest.cells)
        saved = sum(_SAVED.get(type(it), 0) for it in shared if it not in nest.steady)
        saved += _WAIT_FOR_A_SUM * any(map(_is_ordered_sum, nest.varying.intersection(loop.header.phis)))
        work = sum(arithmetic_cost(it) for it in loop.instructions() if not isinstance(it, Linear))
        total += saved if work <= saved else 0
    return total


def _is_ordered_sum(phi: Instruction) -> bool:
    may_reorder = any({"fast", "reassoc"}.intersection(user.flags) for user in phi.users)
    return is_float(phi.type) and not isinstance(phi, Linear) and not may_reorder
