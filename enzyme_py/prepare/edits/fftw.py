"""Which of the function's pointers are the arrays that `fftw_execute` has only in its plan?

The plan gives their addresses when the program runs, but an address has no shadow. So it is compared with each pointer
that the function has for an array of floats, and the one that is equal takes its place. If none is, the program stops.
"""

import re
from collections.abc import Iterator

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.memory.points_to import PLAIN_RESULT
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Dominators, predecessors, reverse_postorder
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.ops import Call, Instruction, Load, MemoryAccess, Offset
from enzyme_py.ir.types import I64, PTR, Type
from enzyme_py.ir.values import Argument, Constant, Expression, Value, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does

_ARRAY_AT = "enzyme.fftw.array."
_PLANNER = re.compile(r"fftwf?_plan_(?:(many)_|(guru)(?:64)?_)?(?:dft|dft_r2c|dft_c2r|r2r)(?:_([123])d)?")
_UNKNOWN_ARRAY = (
    "cannot tell which arrays this plan transforms: the function has no pointer to the start of one of them\n"
    "help: name them, as in `fftw_execute_dft(plan, in, out)`"
)


def find_planned_arrays(function: Function, calls: Calls, is_root: bool) -> None:
    sought = [call for call in function.every(Call) if call.callee.startswith(_ARRAY_AT)]
    if not sought:
        return
    order = reverse_postorder(function.entry, lambda block: block.successors)
    dominators = Dominators(order, predecessors(order))
    parameters = function.parameters[PLAIN_RESULT + 1 if is_root else 0 :]
    known = {call.callee: _arrays(function, parameters, call.callee.removeprefix(_ARRAY_AT), calls) for call in sought}
    for call in sought:
        plan, address, _ = call.arguments
        with inserting_before(function, call) as build:
            reach = _Reach(build, call, dominators)
            chosen: Value = zero(PTR)
            for array in _planned(plan) or known[call.callee]:
                if array is not plan and (pointer := reach.value(array)):
                    # A field that is loaded early may not be set yet.
                    number = build.op("freeze", I64, build.resize(pointer, I64))
                    chosen = build.select(build.compare("eq", number, address), pointer, chosen)
            builtins.stop(build, build.compare("eq", chosen, zero(PTR)), _UNKNOWN_ARRAY)
        substitute({call: chosen})


def _planned(plan: Value) -> list[Value]:
    """The arrays that a call of a planner is given."""
    if not (isinstance(plan, Call) and (found := _PLANNER.fullmatch(plan.callee))):
        return []
    first = 3 if found[1] else 4 if found[2] else int(found[3] or 2)
    return list(dict.fromkeys([plan.arguments[first], plan.arguments[first + (4 if found[1] else 1)]]))


def _start(pointer: Value) -> Value:
    pointer = base_pointer(pointer)
    return _start(pointer.operands[0]) if isinstance(pointer, Expression) and pointer.op == "getelementptr" else pointer


def _uses(function: Function, calls: Calls) -> Iterator[tuple[Value, Type | None]]:
    """Each pointer that is read or written through, with the scalar type if that shows one."""
    for it in function.instructions():
        effect = calls.of(it)
        if isinstance(it, MemoryAccess):
            yield _start(it.address), None if it.moved.type == I64 else it.moved.type.scalar
        elif isinstance(it, Call) and effect.operation:
            yield from ((_start(p), effect.operation.element) for p in effect.operation.pointers(it, "rwu"))
        elif effect.does in (Does.COPY, Does.FILL):
            yield from ((_start(pointer), None) for pointer in it.operands[:2] if pointer.type == PTR)


def _arrays(function: Function, parameters: list[Argument], real: str, calls: Calls) -> list[Value]:
    """In the order of the code. A later one wins, since an earlier one with the same address may have been freed."""
    uses = list(_uses(function, calls))
    others = {pointer for pointer, type in uses if type and type.text != real}
    others |= {p for p in function.parameters if p not in parameters}
    used = [*(p for p in parameters if p.type == PTR), *(pointer for pointer, _ in uses)]
    arrays = [pointer for pointer in used if pointer not in others and not _is_sought(pointer)]
    return list(dict.fromkeys([*arrays, *(array for it in function.instructions() for array in _planned(it))]))


def _is_sought(pointer: Value) -> bool:
    return isinstance(pointer, Call) and pointer.callee.startswith(_ARRAY_AT)


class _Reach:
    """Makes values available in front of a call. A pointer that the function loads only later is loaded there too, if
    it is a global, or a field of something that has been used by then."""

    def __init__(self, build: Builder, call: Call, dominators: Dominators) -> None:
        self._build, self._call, self._dominators = build, call, dominators
        self._earlier = set(call.block.instructions[: call.block.instructions.index(call)])
        accesses = (it for it in build.function.every(MemoryAccess) if self._precedes(it))
        self._used = {_start(it.address) for it in accesses}

    def _precedes(self, it: Instruction) -> bool:
        if it.block is self._call.block:
            return it in self._earlier
        return self._dominators.dominates(it.targets[0] if it.op == "invoke" else it.block, self._call.block)

    def value(self, value: Value) -> Value | None:
        if not isinstance(value, Instruction) or self._precedes(value):
            return value
        if isinstance(value, Offset):
            can_repeat = all(isinstance(index, Constant) for index in value.operands[1:])
        else:
            holder = _start(value.address) if isinstance(value, Load) and not value.flags else None
            can_repeat = isinstance(holder, Constant) or holder in self._used
        if not (can_repeat and (base := self.value(value.operands[0]))):
            return None
        return self._build.emit(value.imitation([base, *value.operands[1:]]))
