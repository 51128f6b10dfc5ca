"""Which loops can run in lanes, and gain by it?

The reverse sweep computes each group of iterations again, so all that the loop reads, scratch aside, must still be
there. In forward mode it need only outlast the loop. In doubt a loop is left as it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.induction import Induction, TripCount, inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import PURE_OPS, Call, Instruction, Load, Store
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import DOUBLE, FLOAT
from enzyme_py.ir.values import Constant, Int, Role, Value
from enzyme_py.linear.ops import Bound, Linear, LinearLoad, Require, Restore
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.lanes.divergence import Divergence, find_divergence
from enzyme_py.optimise.lanes.scratch import Scratch, ScratchFinder, accessed, is_memset
from enzyme_py.optimise.lanes.sums import Sums, find_sums
from enzyme_py.optimise.lanes.ties import WithoutTrials
from enzyme_py.optimise.tolerance import Tolerant
from enzyme_py.optimise.vector_math import arithmetic_cost
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.reloads import Reloads

SPARE_BYTES = 64
"""Of the slot that a lane reads when its mask is off."""
_LARGEST = 2000
_ASSUMED_TRIPS = 16
_LEAST_WORK_FOR_A_GATHER = 1.5
_LIGHT = 4


@dataclass(frozen=True)
class Candidate:
    flow: Flow
    loop: Loop
    counters: dict[Value, Induction]
    trips: TripCount
    inputs: list[Value]
    """What the loop takes from outside, but for the first values of its sums."""
    sums: Sums
    scratch: Scratch
    divergence: Divergence
    setup: list[Instruction]
    """Code for the preheader, which computes the values in `scratch`."""
    kept: list[Storage]
    """Read by the loop, and freed before the reverse sweep unless that is put off."""
    trials: WithoutTrials

    @property
    def has_wide_value(self) -> bool:
        """Sums that pass through inner loops need one lane, for their order."""
        return all(self.flow.loop_of[it.block] is self.loop for it in self.sums.chain)

    @property
    def only_waits(self) -> bool:
        """Whether its inner loops are a few operations on shared data, as in Horner's rule, and so suit more lanes."""
        inner = [it for child in self.loop.children for it in child.instructions() if it in self.divergence.varying]
        calls = (it for it in self.loop.instructions() if isinstance(it, Call))
        is_light = 0 < sum(arithmetic_cost(it) for it in inner if not isinstance(it, Linear)) <= _LIGHT
        return is_light and not any(map(accessed, inner)) and all(arithmetic_cost(it) == 1 for it in calls)


def suits_lanes(routine: Routine, settings: Settings) -> bool:
    is_callee = routine.form is Form.CALLEE and not (routine.in_team or routine.is_region or settings.mode.split)
    is_tunable = routine.is_tunable or routine.form is Form.TERM or (is_callee and routine.returns)
    return is_tunable and settings.options.tape is TapeStrategy.TUNED and settings.mode.width == 1


class Chooser:
    def __init__(self, routine: Routine, flow: Flow, program: Program, settings: Settings) -> None:
        self._function, self._flow, self._settings, self._calls = routine.function, flow, settings, settings.calls
        self._after, self._reloads = flow.post_dominators(), Reloads(routine, flow, program, settings)

    def within(self, outer: Loop) -> Iterator[Candidate]:
        """The outermost loops that qualify. Their trials are still to be restored."""
        for loop in outer.children:
            trials = WithoutTrials(self._function, loop)
            if candidate := self._examine(loop, trials):
                yield candidate
            else:
                trials.restore()
                yield from self.within(loop)

    def scratch_of(self, loop: Loop) -> list[Storage] | None:
        """If this very loop qualifies."""
        candidate = self._examine(loop, trials := WithoutTrials(self._function, loop))
        trials.restore()
        return list(candidate.scratch.sizes) if candidate else None

    def _examine(self, loop: Loop, trials: WithoutTrials) -> Candidate | None:
        flow, body = self._flow, list(loop.instructions())
        counters = inductions(loop)
        trips = trip_count(loop, counters)
        # The tapes of a whole group's inner loops exist at once, which a budget that was asked for may not allow.
        if not trips or len(body) > _LARGEST or (loop.children and self._settings.mode.memory_budget):
            return None
        sums = find_sums(loop, counters, self._can_speculate)
        if not sums or not all(map(self._is_supported, body)) or any(test in sums.chain for test in trials.met):
            return None
        starts = (v for found in counters.values() for v in (found.start, found.step) if not isinstance(v, Constant))
        inputs, setup = list(dict.fromkeys([*loop.live_ins(), *starts])), Builder(self._function, Block())
        scratch = ScratchFinder(flow, self._after, self._reloads, loop, inputs, self._calls).find(setup)
        tests = setup.block.take()
        if not scratch or (kept := self._kept(body, scratch)) is None:
            return None
        sources = [it for it in body if it in counters or (isinstance(it, Load) and it.address in scratch.pointers)]
        divergence = find_divergence(flow, self._after, loop, sources)
        if not divergence or not self._fits_masks(body, divergence, scratch):
            return None
        found = Candidate(flow, loop, counters, trips, inputs, sums, scratch, divergence, tests, kept, trials)
        is_possible = found.has_wide_value or not self._settings.mode.forward
        return found if is_possible and self._pays(found, body) else None

    def _can_speculate(self, it: Instruction) -> bool:
        divides = it.op in ("udiv", "sdiv", "urem", "srem")
        is_safe = not divides or (isinstance(divisor := it.operands[1], Int) and divisor.value > 0)
        return is_safe and (it.op in PURE_OPS or (it.op == "call" and self._calls.of(it).is_pure))

    def _is_supported(self, it: Instruction) -> bool:
        if isinstance(it, Linear):
            return not isinstance(it, (Require, Restore, Bound)) and (it.type in (FLOAT, DOUBLE) or not it.type.size)
        if isinstance(it, (Load, Store)):
            return not it.flags and it.type.size <= SPARE_BYTES
        if isinstance(it, Call):
            is_memory = it.allocates is not None or it.role is Role.FRESH_SHADOW or it.frees
            return is_memory or is_memset(it) or self._can_speculate(it)
        return it.op in PURE_OPS or it.op in ("phi", "br", "switch")

    def _kept(self, body: list[Instruction], scratch: Scratch) -> list[Storage] | None:
        reloads, kept, own = self._reloads, list[Storage](), set(body)
        for load in (it for it in body if isinstance(it, Load) and it.address not in scratch.pointers):
            if self._settings.mode.forward:
                if not load.reads or any(write in own for write in reloads.conflicts(load.reads)):
                    return None
                continue
            if (hazards := reloads.hazards(load, reloads.position[load])) is None:
                return None
            for write in hazards.writes[hazards.first :]:
                family = reloads.family_of(write) or []
                sites = [reloads.site_of(target) for target in family]
                if not sites or not all(site and self._flow.loop_of[site.block] is self._flow.top for site in sites):
                    return None
                kept += family
        return kept

    def _fits_masks(self, body: list[Instruction], divergence: Divergence, scratch: Scratch) -> bool:
        masked, varying = divergence.masked, divergence.varying
        for it in body:
            pointer, reads = accessed(it), isinstance(it, (Load, LinearLoad))
            if pointer and not reads and (pointer in varying or (is_memset(it) and it in varying)):
                return False
            if isinstance(it, LinearLoad) and it.at.active in varying:
                return False
            is_harmless = reads or it.op in ("phi", "br") or (isinstance(it, Linear) and not pointer)
            if it.block in masked and not (is_harmless or self._can_speculate(it)):
                return False
        return True

    def _sums_vector_math(self, found: Candidate, body: list[Instruction]) -> bool:
        """LLVM vectorises no sum that must keep its order, so the library's vector functions would go unused."""
        calls = [it for it in body if (formula := self._calls.of(it).formula) and formula.vector]
        is_needed = any(phi.users and phi.operands[0] in found.sums.chain for phi in found.loop.exit.phis)
        has_library, loose = self._settings.target.has_vector_math, Tolerant(self._function, self._settings)
        return has_library and is_needed and any(call in loose for call in calls)

    def _pays(self, found: Candidate, body: list[Instruction]) -> bool:
        """Arithmetic gets cheaper; memory that each lane must fetch by itself does not."""
        varying, work, gathers = found.divergence.varying, 0, 0
        addresses = Addresses(found.loop, varying.__contains__)
        for it in (it for it in body if it in varying):
            weight = _ASSUMED_TRIPS ** (self._flow.loop_of[it.block].depth - found.loop.depth)
            if (pointer := accessed(it)) is not None:
                form = addresses.of(pointer)
                if pointer in varying and not (form and form.stride == it.type.size):
                    gathers += weight * (2 if isinstance(it, Linear) else 1)
            elif not isinstance(it, Linear):
                work += weight * arithmetic_cost(it)
        is_straight = len(found.loop.blocks) == 1 and not found.trials.met
        # In forward mode the sums are in the loop that LLVM would have to vectorise, and keep their order.
        is_streamed = is_straight and not gathers and not self._settings.mode.forward
        suits_llvm = is_streamed and not self._sums_vector_math(found, body)
        bounds = found.trips.induction.start, found.trips.bound
        is_short = (
            isinstance(bounds[0], Int) and isinstance(bounds[1], Int) and abs(bounds[1].value - bounds[0].value) < 16
        )
        return not suits_llvm and not is_short and work > _LEAST_WORK_FOR_A_GATHER * gathers
