"""Which variables start afresh in each iteration of a loop? Only LLVM's marks of their lifetimes show that."""

from collections import defaultdict

from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Call, Instruction
from enzyme_py.ir.values import Value
from enzyme_py.rules.book import intrinsic_name

_MOST_STARTS = 16


def note_lifetimes(function: Function) -> None:
    starts = defaultdict[Alloca, list[Call]](list)
    for call in (call for call in function.every(Call) if intrinsic_name(call.callee) == "lifetime.start"):
        if isinstance(slot := call.arguments[-1], Alloca):
            starts[slot].append(call)
    if starts and (flow := Flow(function)).loops:
        position = {it: k for k, it in enumerate(flow.top.instructions())}
        for slot, calls in starts.items():
            slot.renewed_at = _depth(slot, [call for call in calls if call in position], flow, position)


def _depth(slot: Alloca, starts: list[Call], flow: Flow, position: dict[Instruction, int]) -> int:
    """Of the innermost loop that has all the starts, if each use is in that loop and behind one of them."""
    around = flow.loop_of[starts[0].block].lineage() if 0 < len(starts) <= _MOST_STARTS else ()
    if not (loop := next((loop for loop in around if all(map(loop.defines, starts))), None)):
        return 0
    pointers = reachable(list[Value]([slot]), lambda v: (it for it in v.users if it.op != "load" and it.type.size))
    users = (it for pointer in pointers for it in pointer.users if it in position and it.op != "getelementptr")
    for user in users:
        earlier = (start for start in starts if position[start] <= position[user])
        is_behind = any(flow.dominators.dominates(start.block, user.block) for start in earlier)
        if not (is_behind and loop.defines(user)) and intrinsic_name(user.callee) != "lifetime.end":
            return 0
    return loop.depth
