"""Which loops of a parallel region share their iterations among the threads, and what may run beside each?

No two threads run the same iteration of such a loop. In doubt a loop is not one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Instruction, Load, Phi, Store
from enzyme_py.ir.values import Int, Value
from enzyme_py.rules.libraries import OPENMP

_STATIC, _DYNAMIC, _NEXT = "__kmpc_for_static_init_", "__kmpc_dispatch_init_", "__kmpc_dispatch_next_"


@dataclass(frozen=True)
class SharedLoop:
    loop: Loop
    counter: Value
    last: Value
    """Over all threads, the counter runs from 0 to this."""
    beside: list[Instruction]
    """What other threads may be running meanwhile, outside the loop."""


def is_barrier(it: Instruction) -> bool:
    return it.callee.startswith(OPENMP + "operation.barrier")


def shared_loops(flow: Flow) -> Iterator[SharedLoop]:
    instructions = list(flow.top.instructions())
    following: dict[Instruction, list[Instruction]] = {}
    preceding: dict[Instruction, list[Instruction]] = {it: [] for it in instructions}
    for k, it in enumerate(instructions):
        ends_block = it is it.block.terminator
        following[it] = [b.instructions[0] for b in flow.successors(it.block)] if ends_block else [instructions[k + 1]]
        for successor in following[it]:
            preceding[successor].append(it)

    def until_barriers(
        starts: list[Instruction], step: Callable[[Instruction], list[Instruction]]
    ) -> list[Instruction]:
        return list(reachable(starts, lambda it: [] if is_barrier(it) else step(it)))

    for loop in flow.loops:
        start = [loop.header.instructions[0]]
        earlier = reversed(instructions[: instructions.index(start[0])])
        construct = next((it for it in earlier if it.callee.startswith((_STATIC, _DYNAMIC))), None)
        if not (construct and flow.dominators.dominates(construct.block, loop.header)):
            continue
        steps = (found for found in inductions(loop).values() if found.constant_step == 1)
        counters = [(found.phi, last) for found in steps if (last := _last_iteration(construct, found.start))]
        # Without a barrier in between, another thread might be in the construct's next round.
        if counters and construct not in until_barriers(start, following.__getitem__):
            before = until_barriers(start, preceding.__getitem__)
            resumed = [it for barrier in filter(is_barrier, before) for it in following[barrier]]
            phase = until_barriers([*resumed, *(it for it in before if not is_barrier(it))], following.__getitem__)
            yield SharedLoop(loop, *counters[0], [it for it in phase if not loop.defines(it)])


def _last_iteration(construct: Instruction, start: Value) -> Value | None:
    """Of the whole construct, if `start` is the beginning of one of its chunks."""
    (slot, stride), instructions = _chunk_slots(start), construct.block.instructions
    if construct.callee.startswith(_STATIC):
        stored = {it.address: it.value for it in instructions[: instructions.index(construct)] if isinstance(it, Store)}
        first, last = stored.get(construct.operands[4]), stored.get(construct.operands[5])
        is_chunk = construct.operands[4] is slot and stride in (None, construct.operands[6])
    else:
        first, last = construct.operands[3:5]
        is_chunk = not stride and any(it.callee.startswith(_NEXT) and it.operands[3] is slot for it in instructions)
    return last if is_chunk and isinstance(first, Int) and first.value == 0 else None


def _chunk_slots(start: Value) -> tuple[Value | None, Value | None]:
    """Where the run-time library left the first iteration, and any distance to the thread's next chunk."""
    start = _narrow(start)
    if isinstance(start, Phi) and len(start.operands) == 2:
        for first, step in (start.operands, start.operands[::-1]):
            if isinstance(step, Instruction) and step.op == "add" and start in step.operands:
                stride = _slot_of(step.operands[1 if step.operands[0] is start else 0])
                return stride and _slot_of(first), stride
    return _slot_of(start), None


def _narrow(value: Value) -> Value:
    return value.operands[0] if isinstance(value, Instruction) and value.op in ("sext", "zext") else value


def _slot_of(value: Value) -> Value | None:
    return load.address if isinstance(load := _narrow(value), Load) else None
