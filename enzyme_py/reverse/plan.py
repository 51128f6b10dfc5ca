"""Decides, for each value that the reverse sweep needs, whether to store it or compute it again.

It is a minimum cut that weighs bytes against arithmetic. A load that is overwritten later has a third choice: the
overwriting store keeps the old value, and the reverse sweep puts it back. That wins where a deep loop reads what a
shallow one writes, as in a factorisation or a matrix-vector product.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from enzyme_py.analysis.loops.induction import Induction
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import PURE_OPS, Call, Instruction, Load, Offset, Phi, Store
from enzyme_py.ir.types import PTR, Type, is_float
from enzyme_py.ir.values import Argument, Constant, Int, Role, Value
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Form, Plan, Program, Routine, Settings
from enzyme_py.linear.skeleton import Skeleton
from enzyme_py.options import Optimisation
from enzyme_py.reverse.cut import SINK, SOURCE, UNCUTTABLE, Network
from enzyme_py.reverse.explain import explain
from enzyme_py.reverse.reloads import Hazards, Reloads, is_seen_afterwards
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name

# Costs are in tenths of a byte of tape.
_STORE_OVERHEAD, _LOAD, _ARITHMETIC, _INTEGER, _DIVISION, _LIBRARY_CALL = 40, 20, 10, 3, 70, 400
_REDO, _KEEP_ALLOCATION, _BLOCK_BYTES = 240, 640, 128
_ASSUMED_TRIPS = 16


def plan_tapes(program: Program, settings: Settings) -> Program:
    def planned(routine: Routine) -> Sequence[Routine]:
        is_due = routine.form.is_linear and routine.plan is None
        return [replace(routine, plan=plan_tape(routine, program, settings)) if is_due else routine]

    result = program.each(planned)
    shown = [routine for routine in result.linear if settings.options.explain and not routine.is_variant]
    notes = (note for each in shown if each.plan for note in explain(each, each.plan, program, settings))
    return replace(result, notes=(*result.notes, *notes))


def plan_tape(routine: Routine, program: Program, settings: Settings) -> Plan:
    skeleton = Skeleton(routine.function, Flow(routine.function))
    skeleton.lay_out()
    plan = _Planner(routine, skeleton, program, settings, None).plan()
    if any(not skeleton.visits(store.block) for store in plan.undone):
        # The reverse sweep must now visit those stores, and needs more values to find its way there.
        skeleton.lay_out(plan.undone)
        plan = _Planner(routine, skeleton, program, settings, set(plan.undone)).plan()
    return plan


def decides(it: Instruction) -> bool:
    """Whether this is the primal's own step from floats to something discrete, which must come out as it did."""
    return it.role is Role.ARITHMETIC and not is_float(it.type) and any(is_float(v.type) for v in it.operands)


def written_range(write: Instruction) -> list[Value]:
    """The address, and for a block the size. What a tie's mending overwrites is kept together with its addresses."""
    if write.callee == builtins.MEND:
        return []
    return [write.address] if isinstance(write, Store) else [write.operands[0], write.operands[2]]


def _must_undo(write: Instruction) -> bool:
    return write.is_rewound and not write.frees


def needs_redoing(write: Instruction, form: Form) -> bool:
    """Whether the caller would see that a write was undone."""
    return form in (Form.WHOLE, Form.STRETCH, Form.CALLEE) and is_seen_afterwards(write) and not write.undone_by


def exchanges(function: Function) -> list[Value]:
    """The parameters, and then the stack slots, that carry tangents across calls."""
    return [v for v in (*function.parameters, *function.entry.instructions) if v.role is Role.EXCHANGE]


class _Planner:
    def __init__(
        self,
        routine: Routine,
        skeleton: Skeleton,
        program: Program,
        settings: Settings,
        undoable: set[Instruction] | None,
    ) -> None:
        self._routine, self._form, self._skeleton, self._flow = routine, routine.form, skeleton, skeleton.flow
        self._program, self._settings, self._undoable = program, settings, undoable
        self._reloads, function = Reloads(routine, self._flow, program, settings), routine.function
        self._free = set(exchanges(function) if routine.form.is_split else function.parameters)
        """The values that the reverse sweep has without a tape."""
        self._inductions: dict[Value, Induction] = {
            phi: found for c in skeleton.countings.values() for phi, found in c.inductions.items()
        }
        self._store_all = not settings.uses(Optimisation.RECOMPUTE)
        self._network = Network()
        self._last_use: dict[Value, int] = {}
        self._linked: set[Hashable] = set()
        self._exact: dict[Value, bool] = {}
        self._frequencies: dict[Loop, int] = {self._flow.top: 1}
        for loop in self._flow.loops:
            count = skeleton.countings[loop].count if loop in skeleton.countings else None
            assert loop.parent
            self._frequencies[loop] = self._frequencies[loop.parent] * (
                min(count.value, 64) if isinstance(count, Int) else _ASSUMED_TRIPS
            )

    def plan(self) -> Plan:
        flow, position = self._flow, self._reloads.position
        residuals = [
            (v, b) for b in flow.order for it in b.instructions if isinstance(it, Linear) for v in it.residuals
        ]
        for value, block in (*residuals, *self._skeleton.needs()):
            self._require(value, SINK, block, position[block.terminator])
        # A store's address may be needed to undo it; that must count before any load in it is judged.
        for write in flow.top.instructions():
            if write.writes and (_must_undo(write) or self._may_undo(write)):
                for value in written_range(write):
                    self._require(value, ("undo", write), write.block, position[write.block.terminator])
        for it in reversed(list(position)):
            if it in self._last_use:
                assert isinstance(it, Instruction)
                self._offer(it)
        arguments = [value for value in self._last_use if isinstance(value, Argument)]
        for argument in arguments:
            self._network.connect(SOURCE, ("in", argument))
            self._network.connect(("in", argument), ("out", argument), 10 * argument.type.size)
        for write in filter(_must_undo, flow.top.instructions()):
            self._network.connect(SOURCE, ("undo", write), 0)
            self._network.connect(("undo", write), SINK)
        for target in self._routine.keeps:
            self._network.connect(("keep", target), SINK)
        side, instructions = self._network.sink_side(), list(flow.top.instructions())
        recomputed = [it for it in instructions if ("in", it) in side]
        fetched: list[Value] = [*arguments, *(it for it in instructions if ("in", it) not in side)]
        stored = [value for value in fetched if ("out", value) in side]
        undone = [it for it in instructions if ("undo", it) in side]
        return Plan(
            self._skeleton, stored, recomputed, undone, [o for o in self._program.storage if ("keep", o) in side]
        )

    def _level(self, value: Value | None) -> Loop:
        return self._flow.loop_of[value.block] if isinstance(value, Instruction) else self._flow.top

    def _require(self, value: Value, by: Hashable, block: Block, position: int) -> None:
        """`by` needs `value` in the reverse of `block`. What comes from outside a loop is fetched on the way in."""
        level = self._level(value)
        if isinstance(value, Constant) or value in self._free:
            return
        for loop in self._flow.loop_of[block].lineage():
            if loop.parent is level:
                position = self._reloads.position[loop.latch.terminator]
        self._last_use[value] = max(position, self._last_use.get(value, 0))
        self._network.connect(("out", value), by)

    def _offer(self, it: Instruction) -> None:
        """Add both ways of getting a value."""
        network, level = self._network, self._level(it)
        frequency = self._frequencies[level]
        if it.role is Role.REVERSE:
            network.connect(("in", it), ("out", it))
            for operand in it.operands:
                self._require(operand, ("in", it), it.block, self._last_use[it])
            return
        in_register = level is self._flow.top and not self._form.is_split
        network.connect(
            ("in", it), ("out", it), 0 if in_register else (10 * self._bytes(it.type) + _STORE_OVERHEAD) * frequency
        )
        cost = None if in_register or (self._store_all and not self._is_address(it)) else self._cost(it)
        if isinstance(it, Load) and cost is not None:
            hazards = self._reloads.hazards(it, self._last_use[it])
            if hazards is None:
                cost = None
            elif hazards.first < len(hazards.writes):
                network.connect(self._chain(hazards), ("in", it))
        network.connect(SOURCE, ("in", it), UNCUTTABLE if cost is None else cost * frequency)
        induction = self._inductions.get(it)
        for operand in () if cost is None else (induction.start, induction.step) if induction else it.operands:
            self._require(operand, ("in", it), it.block, self._last_use[it])

    def _bytes(self, type: Type) -> int:
        """In the cache, a vector costs as much to store as one of its lanes."""
        return type.scalar.stride if self._form is Form.GROUP else type.stride

    def _is_address(self, it: Instruction) -> bool:
        """An address inside an exchange record must be taken from the reverse sweep's own record."""
        return isinstance(it, Offset) and it.base in self._free

    def _cost(self, it: Instruction) -> int | None:
        if it in self._inductions:
            return _INTEGER
        if isinstance(it, Load):
            return _LOAD
        if decides(it) and not all(map(self._is_exact, it.operands)):
            return None
        if it.op in PURE_OPS:
            return _DIVISION if it.op.endswith(("div", "rem")) else _ARITHMETIC if is_float(it.type) else _INTEGER
        effect = self._settings.calls.of(it)
        if it.op != "call" or not effect.is_pure or effect.is_cheap:
            return _ARITHMETIC if it.op == "call" and effect.is_cheap else None
        # One long loop streams its tape through memory, and recomputes several results at a time.
        loop = self._level(it)
        has_vectors = effect.formula and effect.formula.vector and self._settings.target.has_vector_math
        if has_vectors and loop.depth == 1 and not loop.children:
            return _DIVISION
        return _DIVISION if intrinsic_name(it.callee) in ("sqrt", "floor", "ceil", "trunc", "rint") else _LIBRARY_CALL

    def _is_exact(self, value: Value, depth: int = 0) -> bool:
        """Whether computing a float again gives the same bits. Fusing and vector libraries may round otherwise."""
        if not isinstance(value, Instruction) or not is_float(value.type) or isinstance(value, (Load, Phi)):
            return True
        if value not in self._exact:
            may_differ = bool(value.flags) or (
                isinstance(value, Call) and intrinsic_name(value.callee) not in ("fabs", "sqrt")
            )
            self._exact[value] = (
                not may_differ and depth < 50 and all(self._is_exact(v, depth + 1) for v in value.operands)
            )
        return self._exact[value]

    def _chain(self, hazards: Hazards) -> Hashable:
        """A node that needs every write from `hazards.first` on to be undone."""
        links = [("from", id(hazards.writes), k) for k in range(hazards.first, len(hazards.writes))]
        for link, following, write in zip(links, [*links[1:], None], hazards.writes[hazards.first :], strict=True):
            if link in self._linked:
                break
            self._linked.add(link)
            for node in self._remedies(write):
                self._network.connect(node, link)
            if following:
                self._network.connect(following, link)
        return links[0]

    def _may_undo(self, write: Instruction) -> bool:
        return self._reloads.can_undo(write) and (self._undoable is None or write in self._undoable)

    def _remedies(self, write: Instruction) -> Iterator[Hashable]:
        """The nodes that together make a write harmless. The source among them means that nothing does."""
        if family := self._reloads.family_of(write):
            for target in family:
                if ("keep", target) not in self._linked:
                    self._linked.add(("keep", target))
                    frequency = self._frequencies[self._level(self._reloads.site_of(target))]
                    self._network.connect(SOURCE, ("keep", target), _KEEP_ALLOCATION * frequency)
                yield "keep", target
        elif _must_undo(write):
            yield "undo", write
        elif self._may_undo(write):
            if ("undo", write) not in self._linked:
                self._linked.add(("undo", write))
                size = self._bytes(write.value.type) if isinstance(write, Store) else _BLOCK_BYTES
                size = size if written_range(write) else PTR.size
                cost = 10 * size + _STORE_OVERHEAD + 2 * _LOAD + _REDO * needs_redoing(write, self._form)
                self._network.connect(SOURCE, ("undo", write), cost * self._frequencies[self._level(write)])
                for free in self._reloads.frees_under(write):
                    for node in self._remedies(free) if self._reloads.family_of(free) else [SOURCE]:
                        self._network.connect(node, ("undo", write))
            yield "undo", write
        else:
            yield SOURCE
