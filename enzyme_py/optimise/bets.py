"""Computes a block's adjoints without their guards, and again with them only if one comes out as NaN.

A guard makes zero of a product that would be NaN. So where no result is NaN, no guard would have changed one.
"""

from collections.abc import Mapping, Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, has_loop
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.function import Block, Function, erase, size_of, substitute
from enzyme_py.ir.metadata import RARELY_TRUE
from enzyme_py.ir.ops import Alloca, Call, Instruction, Store
from enzyme_py.ir.types import DOUBLE, FLOAT
from enzyme_py.ir.values import Value
from enzyme_py.linear.ops import ARITHMETIC, Choose, Guard, Linear, Scale
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.slots import slot_accesses
from enzyme_py.rules import builtins

_LARGEST_STRAIGHT, _LEAST_GUARDS = 2000, 3


def bet_on_numbers(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is Form.PLAIN or routine.is_rare or routine.in_lanes or builtins.FLAGS in settings.mode.state:
        return [routine]
    function = routine.function
    is_small = size_of(function.blocks) <= _LARGEST_STRAIGHT
    if not (is_small or has_loop(function)):
        return [routine]
    if blocks := [block for block in function.blocks if sum(map(_is_guarded, block.instructions)) >= _LEAST_GUARDS]:
        flow, slots = Flow(function), slot_accesses(function)
        for block in (block for block in blocks if (loop := flow.loop_of.get(block)) and _gains(loop, is_small)):
            _store_last(block, slots)
            for run, guards in reversed(_runs(block, settings)):
                _bet(function, run, guards)
    return [routine]


def _is_guarded(it: Instruction) -> bool:
    is_plain = isinstance(it, Scale) and it.guard in (Guard.ZERO_TANGENT, Guard.ZERO_TANGENT_BY_BRANCH)
    return is_plain and it.type in (FLOAT, DOUBLE)


def _gains(loop: Loop, is_small: bool) -> bool:
    """A branch would keep LLVM from vectorising a plain loop, and code that runs once does not repay a copy."""
    if loop.parent is None:
        return is_small
    reversal = loop.header.reversal
    return bool(reversal and not loop.header.remainder and (reversal.is_recurrence or len(loop.blocks) > 1))


def _store_last(block: Block, slots: Mapping[Instruction, Alloca]) -> None:
    """Leaves one store for each slot, at the end."""
    lasts, known, stores = dict[Alloca, Store](), dict[Value, Value](), list[Instruction]()
    for it in (it for it in block.instructions if it in slots):
        if isinstance(it, Store):
            stores.append(it)
            lasts[slots[it]] = it
        elif slots[it] in lasts:
            known[it] = lasts[slots[it]].value
    substitute(known)
    erase(stores)
    block.insert(len(block.instructions) - 1, *lasts.values())


def _runs(block: Block, settings: Settings) -> list[tuple[list[Instruction], list[Scale]]]:
    """All that follows from some guarded products, up to its first use by more than arithmetic; and those products."""
    runs: list[tuple[list[Instruction], list[Scale]]] = []
    run, guards, chosen, singular = dict[Instruction, None](), list[Scale](), set[Value](), set[Value]()
    for it in block.instructions:
        if isinstance(it, Choose) or (isinstance(it, ARITHMETIC) and chosen.issuperset(it.tangents)):
            chosen.add(it)
        is_partial = it.op == "fdiv" or (isinstance(it, Call) and not settings.calls.of(it).is_cheap)
        if not isinstance(it, Linear) and (is_partial or not singular.isdisjoint(it.operands)):
            singular.add(it)
        follows = any(operand in run for operand in it.operands)
        # In `x > 0 ? sqrt(x) : 0` a NaN is no rarity.
        if isinstance(it, Scale) and _is_guarded(it) and not (it in chosen and it.factor in singular):
            guards.append(it)
            run[it] = None
        elif follows and isinstance(it, ARITHMETIC) and it.type in (FLOAT, DOUBLE):
            run[it] = None
        elif follows:
            runs.append((list(run), guards))
            run, guards = {}, []
    return [*runs, (list(run), guards)]


def _bet(function: Function, run: Sequence[Instruction], guards: Sequence[Scale]) -> None:
    inside = set(run)
    results = {it: users for it in run if (users := [user for user in it.users if user not in inside])}
    if len(guards) < _LEAST_GUARDS or not results or len(results) > 2 * len(guards):
        return
    block = run[-1].block
    rest = split_block(function, block, block.instructions.index(run[-1]) + 1)
    build, again, twins = (
        Builder(function, block),
        Builder(function, function.add_block("guarded")),
        dict[Value, Value](),
    )
    for it in run:
        twins[it] = again.emit(it.copy(twins.get(value, value) for value in it.operands))
    for it in guards:
        it.guard = Guard.NEVER
    total, *others = (build.convert_float(it, DOUBLE) for it in results)
    for other in others:
        total = build.binary("fadd", total, other)
    build.branch(build.compare("uno", total, total), again.block, rest)
    block.terminator.metadata = {"prof": RARELY_TRUE}
    again.jump(rest)
    for it, users in results.items():
        merged = Builder(function, rest).phi(it.type, (it, block), (twins[it], again.block))
        for user in users:
            user.operands = [merged if operand is it else operand for operand in user.operands]
