"""Which loops can run in lanes, and gain by it?

The reverse sweep computes each group of iterations again, so all that the loop reads, scratch aside, must still be
there. In doubt a loop is left as it is.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from enzyme_py.analysis.affine import Addresses
from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.induction import Induction, TripCount, inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.types import DOUBLE, FLOAT
from enzyme_py.ir.values import Block, Constant, Function, Instruction, Int, Value
from enzyme_py.transform.context import Context
from enzyme_py.transform.lanes.divergence import Divergence, find_divergence
from enzyme_py.transform.lanes.scratch import Scratch, ScratchFinder, accessed, is_memset
from enzyme_py.transform.lanes.sums import Sums, find_sums
from enzyme_py.transform.linear import Linear
from enzyme_py.transform.plan import PURE
from enzyme_py.transform.reloads import Reloads, Role
from enzyme_py.transform.replayable import is_pure_call, live_ins
from enzyme_py.transform.vector_math import arithmetic_cost

SPARE_BYTES = 64
"""Of the slot that a lane reads when its mask is off."""
_LARGEST = 2000
_ASSUMED_TRIPS = 16
_LEAST_WORK_FOR_A_GATHER = 1.5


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
    setup: Block
    """Code for the preheader, which computes the values in `scratch`."""
    kept: list[Object]
    """Read by the loop, and freed before the reverse sweep unless that is put off."""


class Chooser:
    def __init__(self, context: Context, function: Function, flow: Flow) -> None:
        self._context, self._function, self._flow = context, function, flow
        self._users, self._after = function.users(), flow.post_dominators()
        self._reloads = Reloads(context, function, flow, Role.WHOLE)

    def within(self, outer: Loop) -> Iterator[Candidate]:
        """The outermost loops that qualify."""
        for loop in outer.children:
            if candidate := self._examine(loop):
                yield candidate
            else:
                yield from self.within(loop)

    def _examine(self, loop: Loop) -> Candidate | None:
        context, flow, body = self._context, self._flow, list(loop.instructions())
        counters = inductions(loop)
        trips = trip_count(loop, counters)
        # The tapes of a whole group's inner loops exist at once, which a budget that was asked for may not allow.
        if not trips or len(body) > _LARGEST or (loop.children and context.mode.memory_budget):
            return None
        sums = find_sums(loop, counters, self._users, self._can_speculate)
        if not sums or not all(map(self._is_supported, body)):
            return None
        starts = (v for found in counters.values() for v in (found.start, found.step) if not isinstance(v, Constant))
        inputs, setup = list(dict.fromkeys([*live_ins(loop), *starts])), Builder(self._function, Block())
        scratch = ScratchFinder(context, flow, self._after, self._reloads, loop, inputs).find(setup)
        if not scratch or (kept := self._kept(body, scratch)) is None:
            return None
        sources = [it for it in body if it in counters or (it.op == "load" and it.operands[0] in scratch.pointers)]
        divergence = find_divergence(flow, self._after, loop, self._users, sources)
        if not divergence or not self._fits_masks(body, divergence, scratch):
            return None
        found = Candidate(flow, loop, counters, trips, inputs, sums, scratch, divergence, setup.block, kept)
        return found if self._pays(found, body) else None

    def _can_speculate(self, it: Instruction) -> bool:
        divides = it.op in ("udiv", "sdiv", "urem", "srem")
        is_safe = not divides or (isinstance(divisor := it.operands[1], Int) and divisor.value > 0)
        return is_safe and (it.op in PURE or (it.op == "call" and is_pure_call(self._context, it)))

    def _is_supported(self, it: Instruction) -> bool:
        context = self._context
        if isinstance(it, Linear):
            return it.op != "linear.require" and (it.type in (FLOAT, DOUBLE) or not it.type.size)
        if it.op in ("load", "store"):
            return not it.flags and it.type.size <= SPARE_BYTES
        if it.is_call:
            is_memory = it in context.memory.allocations or it in context.fresh_shadows or it in context.shadows.frees
            return is_memory or is_memset(it) or self._can_speculate(it)
        return it.op in PURE or it.op in ("phi", "br", "switch")

    def _kept(self, body: list[Instruction], scratch: Scratch) -> list[Object] | None:
        reloads, kept = self._reloads, list[Object]()
        for load in (it for it in body if it.op == "load" and it.operands[0] not in scratch.pointers):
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
            pointer, reads = accessed(it), it.op in ("load", "linear.load")
            if pointer and not reads and (pointer in varying or (is_memset(it) and it in varying)):
                return False
            if it.op == "linear.load" and it.operands[0] in varying:
                return False
            is_harmless = reads or it.op in ("phi", "br") or (isinstance(it, Linear) and not pointer)
            if it.block in masked and not (is_harmless or self._can_speculate(it)):
                return False
        return True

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
        suits_llvm = len(found.loop.blocks) == 1 and not gathers
        bounds = found.trips.induction.start, found.trips.bound
        is_short = (
            isinstance(bounds[0], Int) and isinstance(bounds[1], Int) and abs(bounds[1].value - bounds[0].value) < 16
        )
        return not suits_llvm and not is_short and work > _LEAST_WORK_FOR_A_GATHER * gathers
