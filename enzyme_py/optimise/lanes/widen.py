"""Writes the body of a loop for one group of iterations: its control flow, its masks and its sums."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.types import I32, VOID
from enzyme_py.ir.values import Int, Value, splat, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Linear
from enzyme_py.optimise.lanes.choose import Candidate
from enzyme_py.optimise.lanes.divergence import Region
from enzyme_py.optimise.lanes.forms import Forms
from enzyme_py.optimise.lanes.operations import Operations, any_lane

Arrivals = dict[Phi, Sequence[Value]]
"""The parts that each phi of a block takes from one edge."""


class Widener:
    """Leaves out the `skipped` instructions. Where the loop has a dead end, control goes to `failure`, if there is one.

    The header's phis and the loop's inputs must be in `forms` already. `selectors` get the number of the edge by which
    each lane came to their block.
    """

    def __init__(
        self,
        found: Candidate,
        build: Builder,
        forms: Forms,
        operations: Operations,
        skipped: Collection[Instruction],
        failure: Block | None,
        selectors: Sequence[Phi] = (),
    ) -> None:
        self._flow, self._loop, self._build, self._forms = found.flow, found.loop, build, forms
        self._regions = found.divergence.regions if forms.width > 1 else {}
        self._operations, self._skipped, self._failure = operations, skipped, failure
        self._ties = found.trials.met
        self._selectors = {selector.block: selector for selector in selectors}
        self._blocks = {found.loop.header: build.block}
        self._phis: dict[Phi, list[Phi]] = {}
        self._mask: Value | None = None
        self._masked: dict[tuple[Value, Value | None], Value] = {}

    def run(self) -> None:
        """The builder ends up in the last block, which has no terminator."""
        flattened = {block for region in self._regions.values() for block in region.blocks}
        for block in (block for block in self._loop.blocks if block not in flattened):
            self._build.block = self._blocks[block]
            self._instructions(block)
            if block in self._regions:
                self._flatten(block, self._regions[block])
            elif block is not self._loop.latch:
                self._leave(block)

    def _instructions(self, block: Block) -> None:
        for it in block.instructions[block.after_phis :]:
            if it in self._skipped or it.op in ("br", "switch"):
                continue
            self._build.location = it.location
            if isinstance(it, Linear) and not it.type.size:
                self._operations.write_tangents(it, self._tangent)
            elif isinstance(it, Linear):
                self._masked[it, self._mask] = result = self._operations.tangents(it, self._mask, self._tangent)
                self._forms.define(it, [result])
            else:
                self._operations.primal(it, self._mask)
                if it in self._ties and self._failure:
                    self._fail_where(self._among_mask(self._forms.vector(it)), self._failure)

    def _tangent(self, value: Value) -> Value:
        """What a lane computes while its mask is off may be NaN, and must not reach an adjoint outside."""
        vector = self._forms.vector(value)
        if self._mask is not None and (value, self._mask) not in self._masked:
            self._masked[value, self._mask] = linear.select(self._build, self._mask, vector, zero(vector.type))
        return vector if self._mask is None else self._masked[value, self._mask]

    def _phis_of(self, block: Block) -> list[Phi]:
        phis = [phi for phi in block.phis if phi not in self._skipped]
        return [*phis, self._selectors[block]] if block in self._selectors else phis

    # ---- Branches that all lanes take alike

    def _leave(self, block: Block) -> None:
        build, last, live = self._build, block.terminator, self._flow.successors(block)
        build.location = last.location
        if len(live) == 1 and last.op != "switch":
            self._check(last)
            build.jump(self._enter(live[0], self._incoming(block, live[0])))
            return
        targets = [self._enter(b, self._incoming(block, b)) if b in live else self._dead_end() for b in last.targets]
        build.emit(Instruction(last.op, VOID, map(self._forms.shared, last.operands), targets))

    def _incoming(self, source: Block, block: Block) -> Arrivals:
        return {phi: self._forms.parts(phi.incoming(source), phi) for phi in self._phis_of(block)}

    def _enter(self, block: Block, arrivals: Arrivals) -> Block:
        if block not in self._blocks:
            self._blocks[block] = self._build.function.add_block(block.name)
            for phi in arrivals:
                self._phis[phi] = [type(phi)("phi", part) for part in self._forms.types(phi)]
                self._blocks[block].insert(0, *self._phis[phi])
                self._forms.define(phi, self._phis[phi])
                if isinstance(phi, Linear) and isinstance(twin := self._phis[phi][0], Linear):
                    twin.may_go_unused = phi.may_go_unused
        for phi, parts in arrivals.items():
            for twin_phi, part in zip(self._phis[phi], parts, strict=True):
                twin_phi.add_incoming(part, self._build.block)
        return self._blocks[block]

    def _dead_end(self) -> Block:
        if self._failure:
            return self._failure
        never = Builder(self._build.function, self._build.function.add_block("never"))
        never.op("unreachable", VOID)
        return never.block

    def _check(self, branch: Instruction) -> None:
        """Give up if any lane would take a dead end."""
        dead = [block not in self._flow.loop_of for block in branch.targets]
        if self._failure and branch.op == "br" and True in dead:
            self._fail_where(self._taken(branch, dead.index(True)), self._failure)

    def _fail_where(self, fails: Value, failure: Block) -> None:
        build, following = self._build, self._build.function.add_block("checked")
        build.branch(any_lane(build, fails) if fails.type.count else fails, failure, following)
        build.block = following

    # ---- Branches that the lanes take differently

    def _taken(self, branch: Instruction, arm: int) -> Value:
        """The lanes that take an arm."""
        condition = self._forms.vector(branch.operands[0])
        return self._among_mask(self._build.binary("xor", condition, splat(condition.type, TRUE)) if arm else condition)

    def _among_mask(self, condition: Value) -> Value:
        """A condition may be poison in a lane that is masked off, so this is a `select`."""
        return self._build.select(self._mask, condition, splat(condition.type, FALSE)) if self._mask else condition

    def _flatten(self, fork: Block, region: Region) -> None:
        build, edges = self._build, defaultdict[Block, dict[Block, Value]](dict)
        for block in (fork, *region.blocks):
            if block is not fork:
                self._mask, *others = edges[block].values()
                for other in others:
                    self._mask = build.binary("or", self._mask, other)
                for phi, parts in self._merged(block, edges[block]).items():
                    self._forms.define(phi, parts)
                self._instructions(block)
            last, live = block.terminator, self._flow.successors(block)
            self._check(last)
            for target in live:
                is_only_way = len(live) == 1 and self._mask
                edges[target][block] = is_only_way or self._taken(last, last.targets.index(target))
        self._mask = None
        build.jump(self._enter(region.join, self._merged(region.join, edges[region.join])))

    def _merged(self, block: Block, edges: dict[Block, Value]) -> Arrivals:
        build, arrivals = self._build, Arrivals()
        for phi in self._phis_of(block):
            choose: Callable[[Value, Value, Value], Value] = build.select
            (first, _), *others = edges.items()
            parts = self._forms.parts(phi.incoming(first), phi)
            if isinstance(phi, Linear):
                choose = lambda *operands: linear.select(build, *operands)  # noqa: E731
                if self._mask:
                    parts, others = [zero(parts[0].type)], list(edges.items())
            for source, mask in others:
                masks = [build.extract(mask, k) for k in range(len(parts))] if parts[1:] else [mask]
                chosen = self._forms.parts(phi.incoming(source), phi)
                parts = [choose(*lane) for lane in zip(masks, chosen, parts, strict=True)]
            arrivals[phi] = parts
        return arrivals


def selector_of(block: Block, sources: Sequence[Block]) -> Phi:
    """A phi that says from which of `sources` control came. It is not put into the block."""
    selector = Phi("phi", I32, [Int(I32, k) for k in range(len(sources))], sources)
    selector.block = block
    return selector
