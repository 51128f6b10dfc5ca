"""Gives a loop a second version, for when the test that its tuned form needs fails."""

from collections.abc import Mapping

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.edit import split_block, split_edge
from enzyme_py.ir.function import Block, Function, Remainder, clone_blocks
from enzyme_py.ir.metadata import MetadataTable, loop_hints
from enzyme_py.ir.ops import Phi
from enzyme_py.ir.values import Value
from enzyme_py.linear import ops as linear

_LARGEST = 1500


def can_copy(loop: Loop) -> bool:
    """Its values must leave it only by phis."""
    body = list(loop.instructions())
    uses = ((user, k) for it in body for user in it.users for k, v in enumerate(user.operands) if v is it)
    is_closed = all((user.targets[k] if isinstance(user, Phi) else user.block) in loop.blocks for user, k in uses)
    return len(body) <= _LARGEST and is_closed


def keep_slow_copy(function: Function, loop: Loop, is_fast: Value, rare: MetadataTable | None) -> None:
    """The loop gets a new preheader. With a table for its hints, the copy is marked as not worth optimising."""
    fork, values = loop.preheader, dict[Value, Value]()
    twins = clone_blocks(loop.blocks, values)
    function.blocks += twins.values()
    for block, twin in twins.items():
        for phi in (phi for outside in block.successors if outside not in twins for phi in outside.phis):
            for _ in range(block.terminator.targets.count(phi.block)):
                phi.add_incoming(values.get(phi.incoming(block), phi.incoming(block)), twin)
    if rare is not None:
        hints = '!"llvm.loop.vectorize.enable", i1 false', '!"llvm.loop.unroll.disable"'
        twins[loop.latch].terminator.metadata = loop_hints(rare, *hints)
        twins[loop.header].remainder = Remainder(None)
    entry = split_edge(function, fork, loop.header)
    fork.take_terminator()
    Builder(function, fork).branch(is_fast, entry, twins[loop.header])
    loop.entries = [entry]


def join_after(function: Function, loop: Loop, other: Block, results: Mapping[Value, Value]) -> Block:
    """A block past the loop's exit, for `other` to go to. `results` stand there for the values that leave the loop."""
    exit = loop.exit
    join = split_block(function, exit, exit.after_phis)
    Builder(function, exit).jump(join)
    for phi in exit.phis:
        users, result = list(phi.users), results.get(phi.operands[0], phi.operands[0])
        join.insert(0, either := linear.phi_like(phi, phi.type, (phi, exit), (result, other)))
        for user in users:
            user.operands = [either if operand is phi else operand for operand in user.operands]
    return join
