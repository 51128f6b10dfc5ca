"""Asks LLVM to unroll the small matrices' loops inside a long loop, so that the matrices can live in registers.

The long loop then tapes only its state, and its reverse can run in strips.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterable

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.metadata import MetadataTable, loop_hints
from enzyme_py.ir.ops import Call, Compare, Instruction, Store
from enzyme_py.ir.types import IntType, is_float
from enzyme_py.ir.values import Int, Value
from enzyme_py.rules.book import intrinsic_name

_MOST_TURNS, _MOST_STEPS, _MOST_ARITHMETIC, _BUDGET = 8, 20_000, 1200, 3000
_OPERATIONS: dict[str, Callable[..., int]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "xor", "eq", "ne", "lt", "le", "gt", "ge")},
    **{"and": operator.and_, "or": operator.or_, "shl": lambda value, by: value << by % 64},
    **{"select": lambda condition, then, otherwise: then if condition else otherwise},
    **dict.fromkeys(("sext", "zext", "trunc", "freeze"), lambda value: value),
}


def mark_small_nests(functions: Iterable[Function], is_plain: Callable[[Call], bool]) -> bool:
    """`is_plain` says of a call that it only computes or copies. Returns whether any loop was marked."""
    table, left = MetadataTable(), _BUDGET
    for function in functions:
        flow = Flow(function)
        for loop in (loop for loop in flow.loops if loop.children and not function.is_frozen):
            if not all(is_plain(it) for it in loop.instructions() if isinstance(it, Call)) or _only_sums(loop):
                continue
            counts = [_arithmetic(child, flow) for child in loop.children]
            if None in counts or _arithmetic(loop, flow) is not None:
                continue
            if 0 < (total := sum(filter(None, counts))) <= min(_MOST_ARITHMETIC, left):
                left -= total
                for inner in (inner for inner in flow.loops if inner is not loop and inner.header in loop.blocks):
                    for latch in inner.latches:
                        latch.terminator.metadata = loop_hints(table, '!"llvm.loop.unroll.full"')
    return left < _BUDGET


def _only_sums(loop: Loop) -> bool:
    """Such a loop runs in lanes, which need no unrolling."""
    local = {it.operands[-2] for it in loop.instructions() if intrinsic_name(it.callee) == "lifetime.start"}
    keeps_nothing = all(base_pointer(it.address) in local for it in loop.instructions() if isinstance(it, Store))
    variables: list[Instruction] = [phi for phi in loop.header.phis if is_float(phi.type)]
    following = reachable(variables, lambda it: (user for user in it.users if user.block in loop.blocks))
    factors = (v for it in following if it.op not in ("phi", "fadd", "fsub", "select") for v in it.operands[:2])
    return keeps_nothing and not any(factor in following for factor in factors)


def _arithmetic(loop: Loop, flow: Flow) -> int | None:
    """Runs a nest on its constants, and counts its operations on floats. None unless those alone steer it briefly."""
    if len(loop.entries) != 1:
        return None
    known, turns, steps, count = dict[Value, int | None](), Counter[Block](), 0, 0
    before, block = loop.preheader, loop.header

    def number(value: Value) -> int | None:
        return value.value if isinstance(value, Int) else known.get(value)

    while block in loop.blocks:
        inner, end = flow.loop_of[block], block.terminator
        turns[block] = turns[block] + 1 if block is inner.header and before in inner.blocks else 1
        known.update({phi: number(phi.incoming(before)) for phi in block.phis})
        for it in block.instructions[block.after_phis : -1]:
            known[it] = _folded(it, list(map(number, it.operands)))
            count += is_float(it.type) and it.op != "load"
        steps += len(block.instructions)
        choice = number(end.operands[0]) if end.operands else 1
        stays = [target in inner.blocks for target in end.targets]
        if choice is None and stays.count(True) == 1:
            choice = stays[0]  # the other way is an early end, as when a factorisation fails
        if end.op != "br" or choice is None or turns[block] > _MOST_TURNS + 1 or steps > _MOST_STEPS:
            return None
        before, block = block, end.targets[0 if choice else 1]
    return count


def _folded(it: Instruction, operands: list[int | None]) -> int | None:
    """Small numbers only, so that neither widths nor signs matter. A mistake would cost no more than time."""
    name = it.predicate[-2:] if isinstance(it, Compare) else it.op
    if name not in _OPERATIONS or None in operands or not isinstance(it.type, IntType):
        return None
    is_unsigned = name == "zext" or (isinstance(it, Compare) and it.predicate[0] == "u")
    result = int(_OPERATIONS[name](*operands))
    return None if abs(result) > 127 or (is_unsigned and any(v and v < 0 for v in operands)) else result
