"""Which values differ between lanes, and which branches do the lanes take differently?

Both arms of such a branch run, under masks. A loop cannot, so all lanes must agree on each inner loop.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from enzyme_py.ir.cfg import Dominators, Flow, Loop, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.values import Value


@dataclass(frozen=True)
class Region:
    """What lies between a branch and the block where its arms meet again."""

    blocks: list[Block]
    join: Block


@dataclass(frozen=True)
class Divergence:
    varying: set[Value]
    regions: dict[Block, Region]
    """By the block that branches. None lies inside another."""

    @property
    def masked(self) -> set[Block]:
        return {block for region in self.regions.values() for block in region.blocks}


def find_divergence(flow: Flow, after: Dominators, loop: Loop, sources: Iterable[Instruction]) -> Divergence | None:
    regions: dict[Block, Region | None] = {}

    def affected(it: Instruction) -> list[Instruction]:
        if it is not it.block.terminator or it.op == "invoke":
            return [user for user in it.users if user.block in loop.blocks]
        if it.block is loop.latch or len(flow.successors(it.block)) < 2:
            return []
        region = regions[it.block] = _region(flow, it.block, after.parent[it.block])
        return [phi for block in (*region.blocks, region.join) for phi in block.phis] if region else []

    varying = reachable(sources, affected)
    if any(it.op == "switch" for it in varying) or None in regions.values():
        return None
    inner = {block for region in regions.values() if region for block in region.blocks}
    return Divergence(set(varying), {b: region for b, region in regions.items() if region and b not in inner})


def _region(flow: Flow, fork: Block, join: Block) -> Region | None:
    between = reachable(flow.successors(fork), lambda block: () if block is join else flow.successors(block))
    level = flow.loop_of[fork]
    blocks = [block for block in level.blocks if block in between and block is not join]
    is_plain = all(flow.loop_of[block] is level and block.terminator.op == "br" for block in blocks)
    has_one_entry = all(
        block is not fork and flow.dominators.dominates(fork, block) for block in between.keys() - {join}
    )
    return Region(blocks, join) if is_plain and has_one_entry and join in level.blocks else None
