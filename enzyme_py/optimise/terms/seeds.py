"""Is the adjoint of a loop's sums known before the loop, and may the loop add to the shadows at once?

The adjoint is known if a sum reaches the function's results only through additions, and through factors that can be
computed early. Adding at once is the same as adding later if no later write, transposed, would read or clear those
places. The writes of the results are such, so their transposes are made early too.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce

from enzyme_py.ir.builder import FALSE, TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import Dominators, Flow, Loop, reachable
from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.ops import PURE_OPS, Instruction, Phi, new_slot
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, VOID
from enzyme_py.ir.values import Int, Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Choose, Convert, Guard, Linear, LinearStore, Negate, Scale, Seed, ShadowWrite
from enzyme_py.optimise.lanes.sums import only_adds
from enzyme_py.optimise.terms.effects import Effects, Unsuited, spaces
from enzyme_py.rules import builtins

Path = tuple[Linear, ...]
"""The scalings, negations and conversions that a tangent passes; at last the write or the `Seed` that takes it."""
_MOST_PATHS, _DEEPEST_FACTOR = 8, 8


@dataclass(frozen=True)
class Seeds:
    loop: Loop
    paths: dict[Phi, list[Path]]
    """By the tangents that go round the loop."""
    writes: list[ShadowWrite]
    """Those to transpose early, the last first."""


def leaving_phi(loop: Loop, phi: Phi) -> Phi | None:
    return next((it for it in loop.exit.phis if it.operands[0] is phi.incoming(loop.latch)), None)


def given_seeds(loop: Loop) -> dict[Phi, Seed]:
    """Of a loop that may be reversed at once; nothing for any other."""
    lasts = {phi: leaving_phi(loop, phi) for phi in loop.header.phis if isinstance(phi, Linear)}
    seeds: dict[Phi, Seed] = {
        phi: it for phi, last in lasts.items() if last for it in last.users if isinstance(it, Seed)
    }
    return seeds if all(seed.is_early for seed in seeds.values()) and len(seeds) == len(lasts) else {}


class SeedFinder:
    """For a loop that is in no other. `scratch` are the objects whose tangents stay inside an iteration."""

    def __init__(self, flow: Flow, after: Dominators, loop: Loop, effects: Effects) -> None:
        self._flow, self._after, self._loop, self._effects = flow, after, loop, effects
        self._later = reachable([loop.exit], flow.successors)
        self._tail = [it for block in flow.order if block in self._later for it in block.instructions]

    def paths(self) -> dict[Phi, list[Path]]:
        loop = self._loop
        sums = {phi: leaving_phi(loop, phi) for phi in loop.header.phis if isinstance(phi, Linear)}
        leaving = {phi for phi in loop.exit.phis if isinstance(phi, Linear) and loop.defines(phi.operands[0])}
        if not sums or leaving != set(sums.values()) or len(leaving) < len(sums):
            raise Unsuited
        if not all(phi.type in (FLOAT, DOUBLE) and only_adds(phi, loop) for phi in sums):
            raise Unsuited
        return {phi: self._paths_from(last) for phi, last in sums.items() if last}

    def find(self, paths: dict[Phi, list[Path]], scratch: Collection[Storage]) -> Seeds:
        loop, effects = self._loop, self._effects
        onwards = reachable([loop.header], lambda block: block.successors)
        touched = effects.touched(loop.instructions())
        if not touched.written <= set(scratch) or effects.may_throw(it for b in onwards for it in b.instructions):
            raise Unsuited
        ends = [path[-1] for found in paths.values() for path in found]
        at_stake = spaces(touched.loaded - set(scratch)).union(
            *(it.at.spaces for it in ends if isinstance(it, ShadowWrite))
        )
        writes: list[ShadowWrite] = []
        for it in self._tail:
            later = effects.touched([it])
            if spaces(later.loaded) & spaces(o for write in writes for o in write.objects):
                raise Unsuited
            if (it in ends and not isinstance(it, Seed)) or spaces(later.written) & at_stake:
                writes.append(self._early_write(it))
                at_stake |= spaces(later.written)
        return Seeds(loop, paths, writes[::-1])

    def _early_write(self, it: Instruction) -> ShadowWrite:
        if not (isinstance(it, ShadowWrite) and it.objects and self._is_sure(it) and it.moved in (FLOAT, DOUBLE)):
            raise Unsuited
        active, shadow = it.residuals
        if not (isinstance(active, Int) and active.value and self._is_early(shadow)):
            raise Unsuited
        return it

    def _is_sure(self, it: Instruction) -> bool:
        """Whether it runs once if the loop does."""
        return self._flow.loop_of[it.block] is self._flow.top and self._after.dominates(it.block, self._loop.exit)

    def _is_early(self, value: Value, depth: int = 0) -> bool:
        if not isinstance(value, Instruction) or self._flow.dominators.dominates(value.block, self._loop.preheader):
            return True
        can_move = value.op in PURE_OPS and value.op not in ("udiv", "sdiv", "urem", "srem")
        return can_move and depth < _DEEPEST_FACTOR and all(self._is_early(v, depth + 1) for v in value.operands)

    def _paths_from(self, last: Phi) -> list[Path]:
        """Whichever way control goes, the sum must count the same."""
        ways: dict[Value, Counter[Path]] = {last: Counter([()])}
        nothing, ends = Counter[Path](), list[Path]()

        def arms(it: Linear) -> Sequence[Value]:
            if not isinstance(it, Phi):
                return it.tangents
            return [v for v, source in zip(it.operands, it.targets, strict=True) if source in self._later]

        tail = [it for it in self._tail if it is not last and isinstance(it, Linear)]
        for it in tail:
            if not (taken := [ways[tangent] for tangent in arms(it) if tangent in ways]):
                continue
            is_step = isinstance(it, (Scale, Negate, Convert, Seed))
            if isinstance(it, (Phi, Choose, Add)):
                ways[it] = sum(taken, nothing) if isinstance(it, Add) else taken[0]
            elif not (isinstance(it, ShadowWrite) or (is_step and all(map(self._is_early, it.residuals)))):
                raise Unsuited
            elif it.type is not VOID:
                ways[it] = Counter((*path, it) for path in taken[0].elements())
            elif self._is_sure(it):
                ends += ((*path, it) for path in taken[0].elements())
            else:
                raise Unsuited
            if len(ends) + ways.get(it, nothing).total() > _MOST_PATHS:
                raise Unsuited
        choices = (it for it in tail if isinstance(it, (Phi, Choose)))
        if not ends or any(ways.get(v, nothing) != ways.get(it, nothing) for it in choices for v in arms(it)):
            raise Unsuited
        return ends


class Seeder:
    """Gives each sum a `Seed`, and lets the rest of the function go on with the tangent that the sum started from."""

    def __init__(self, function: Function, flow: Flow) -> None:
        self._function, self._flow = function, flow
        self._moved: dict[ShadowWrite, tuple[Value, Value]] = {}
        """For a write: a slot that stands in for its shadow, and one that says whether it does yet."""

    def seed(self, found: Seeds) -> None:
        loop = found.loop
        with inserting_before(self._function, loop.preheader.terminator) as build:
            adjoints: dict[Linear, Value] = {write: self._take(build, write, loop) for write in found.writes}
            seeds = {
                phi: reduce(
                    lambda a, b: build.binary("fadd", a, b), (self._along(build, p, adjoints, loop) for p in paths)
                )
                for phi, paths in found.paths.items()
            }
        for phi, seed in seeds.items():
            last = leaving_phi(loop, phi)
            assert last
            replace_uses({last: phi.incoming(loop.preheader)})
            phi.set_incoming(loop.preheader, zero(phi.type))
            with inserting_before(self._function, loop.exit.instructions[loop.exit.after_phis]) as build:
                linear.emit(build, Seed, VOID, seed, last).is_early = True

    def finish(self) -> None:
        for write in self._moved:
            with inserting_before(self._function, write) as build:
                write.set_operand(-1, self._place(build, write, write.at.shadows[0]))
                write.offset = 0

    def _place(self, build: Builder, write: ShadowWrite, shadow: Value) -> Value:
        stand_in, is_moved = self._moved[write]
        return build.select(build.load(I1, is_moved), stand_in, build.offset(shadow, write.offset))

    def _take(self, build: Builder, write: ShadowWrite, loop: Loop) -> Value:
        """The adjoint that the write will find, which then waits for it in the slot."""
        if write not in self._moved:
            with inserting_before(self._function, self._function.entry.instructions[0]) as start:
                self._moved[write] = start.emit(new_slot(write.moved, "seed")), start.emit(new_slot(I1))
                start.store(FALSE, self._moved[write][1])
        stand_in, is_moved = self._moved[write]
        place = self._place(build, write, self._early(build, write.at.shadows[0], loop))
        adjoint = build.load(write.moved, place, write.align)
        if isinstance(write, LinearStore):
            build.store(zero(write.moved), place, write.align)
        build.store(adjoint, stand_in)
        build.store(TRUE, is_moved)
        return adjoint

    def _early(self, build: Builder, value: Value, loop: Loop) -> Value:
        if not isinstance(value, Instruction) or self._flow.dominators.dominates(value.block, loop.preheader):
            return value
        return build.emit(value.imitation([self._early(build, v, loop) for v in value.operands]))

    def _along(self, build: Builder, path: Path, adjoints: dict[Linear, Value], loop: Loop) -> Value:
        *steps, end = path
        adjoint = self._early(build, end.seed, loop) if isinstance(end, Seed) else adjoints[end]
        for step in reversed(steps):
            if isinstance(step, Scale):
                adjoint = _scaled(build, self._early(build, step.factor, loop), adjoint, step.guard)
            elif isinstance(step, Negate):
                adjoint = build.op("fneg", adjoint.type, adjoint)
            else:
                adjoint = build.convert_float(adjoint, step.tangents[0].type)
        return adjoint


def _scaled(build: Builder, factor: Value, adjoint: Value, guard: Guard) -> Value:
    if guard is Guard.EITHER_ZERO:
        return builtins.apply(build, builtins.SCALE, factor, adjoint)
    if guard is not Guard.NEVER:
        factor = build.select(build.compare("oeq", adjoint, zero(adjoint.type)), zero(factor.type), factor)
    return build.binary("fmul", factor, adjoint)
