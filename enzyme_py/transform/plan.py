"""Decides, for each value that the reverse sweep needs, whether to store it or compute it again.

It is a minimum cut that weighs bytes against arithmetic. A load that is overwritten later has a third choice: the
overwriting store keeps the old value, and the reverse sweep puts it back. That wins where a deep loop reads what a
shallow one writes, as in a factorisation or a matrix-vector product.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field

from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.induction import Induction
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.parser import BINARY
from enzyme_py.ir.syntax import CASTS
from enzyme_py.ir.types import Type, is_float
from enzyme_py.ir.values import Argument, Block, Constant, Instruction, Int, Value
from enzyme_py.options import TapeStrategy
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.transform.context import Context
from enzyme_py.transform.cut import SINK, SOURCE, UNCUTTABLE, Network
from enzyme_py.transform.linear import Linear, LinearFunction
from enzyme_py.transform.relax import decides
from enzyme_py.transform.reloads import Hazards, Reloads, Role
from enzyme_py.transform.skeleton import Skeleton

# Costs are in tenths of a byte of tape.
_STORE_OVERHEAD, _LOAD, _ARITHMETIC, _INTEGER, _DIVISION, _LIBRARY_CALL = 40, 20, 10, 3, 70, 400
_REDO, _KEEP_ALLOCATION, _BLOCK_BYTES = 240, 640, 128
_ASSUMED_TRIPS = 16
PURE = (
    BINARY
    | CASTS
    | frozenset(
        [
            "icmp",
            "fcmp",
            "fneg",
            "select",
            "getelementptr",
            "extractvalue",
            "insertvalue",
            "extractelement",
            "insertelement",
            "shufflevector",
        ]
    )
)
_CHEAP_INTRINSICS = frozenset(
    [
        "fmuladd",
        "fma",
        "fabs",
        "copysign",
        "maxnum",
        "minnum",
        "maximum",
        "minimum",
        "smax",
        "smin",
        "umax",
        "umin",
        "abs",
        "usub.sat",
        "ctpop",
        "ctlz",
        "cttz",
        "fshl",
        "fshr",
        "is.fpclass",
        "threadlocal.address",
        "umul.with.overflow",
        "smul.with.overflow",
        "sadd.with.overflow",
        "ssub.with.overflow",
    ]
)


@dataclass
class Plan:
    skeleton: Skeleton
    role: Role
    reloads: Reloads
    stored: list[Value] = field(default_factory=list)
    recomputed: list[Instruction] = field(default_factory=list)
    undone: list[Instruction] = field(default_factory=list)
    kept: list[Object] = field(default_factory=list)
    """The heap objects that move to the tape, so that they outlive their `free`."""
    free: Collection[Value] = ()
    """The values that the reverse sweep has without a tape."""


def plan_tape(context: Context, linear: LinearFunction, role: Role) -> Plan:
    skeleton = Skeleton(linear.function, Flow(linear.function))
    skeleton.lay_out()
    plan = _Planner(context, linear, skeleton, role, None).plan()
    if any(not skeleton.visits(store.block) for store in plan.undone):
        # The reverse sweep must now visit those stores, and needs more values to find its way there.
        skeleton.lay_out(plan.undone)
        plan = _Planner(context, linear, skeleton, role, set(plan.undone)).plan()
    return plan


def written_range(write: Instruction) -> list[Value]:
    """The address, and for a block the size."""
    return [write.operands[1]] if write.op == "store" else [write.operands[0], write.operands[2]]


class _Planner:
    def __init__(
        self,
        context: Context,
        linear: LinearFunction,
        skeleton: Skeleton,
        role: Role,
        undoable: set[Instruction] | None,
    ) -> None:
        self._context, self._skeleton, self._flow, self._role, self._undoable = (
            context,
            skeleton,
            skeleton.flow,
            role,
            undoable,
        )
        self._reloads = Reloads(context, linear.function, self._flow, role)
        self._free = {*linear.exchanges, *linear.repassed} if role.is_split else set(linear.function.parameters)
        self._inductions: dict[Value, Induction] = {
            phi: found for c in skeleton.countings.values() for phi, found in c.inductions.items()
        }
        self._store_all = context.options.tape is TapeStrategy.STORE_ALL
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
            if write in self._context.overwrites.writes and self._may_undo(write):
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
        for target in (*self._context.must_keep, *self._context.read_by_lanes) if self._role is Role.WHOLE else ():
            self._network.connect(("keep", target), SINK)
        side, plan = self._network.sink_side(), Plan(self._skeleton, self._role, self._reloads, free=self._free)
        for value in (*arguments, *position):
            if ("in", value) in side and isinstance(value, Instruction):
                plan.recomputed.append(value)
            elif ("out", value) in side:
                plan.stored.append(value)
            if isinstance(value, Instruction) and ("undo", value) in side:
                plan.undone.append(value)
        plan.kept = [target for target in self._context.memory.solver.objects if ("keep", target) in side]
        return plan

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
        in_register = level is self._flow.top and not self._role.is_split
        network.connect(
            ("in", it), ("out", it), 0 if in_register else (10 * self._bytes(it.type) + _STORE_OVERHEAD) * frequency
        )
        cost = None if in_register or (self._store_all and not self._is_address(it)) else self._cost(it)
        if it.op == "load" and cost is not None:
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
        return type.scalar.stride if self._role is Role.GROUP else type.stride

    def _is_address(self, it: Instruction) -> bool:
        """An address inside an exchange record must be taken from the reverse sweep's own record."""
        return it.op == "getelementptr" and it.operands[0] in self._free

    def _cost(self, it: Instruction) -> int | None:
        if it in self._inductions:
            return _INTEGER
        if it.op == "load":
            return _LOAD
        if decides(self._context, it) and not all(map(self._is_exact, it.operands)):
            return None
        if it.op in PURE:
            return _DIVISION if it.op.endswith(("div", "rem")) else _ARITHMETIC if is_float(it.type) else _INTEGER
        name = intrinsic_name(it.callee) if it.op == "call" else ""
        if name in _CHEAP_INTRINSICS or it.callee.startswith(
            (builtins.ATTACH, builtins.SCALE, builtins.CONSTANT, builtins.TANGENT)
        ):
            return _ARITHMETIC
        if it.op == "call" and self._context.book.formula(it) and not self._context.module.has_body(it.callee):
            # One long loop streams its tape through memory, and recomputes several results at a time.
            formula, loop = self._context.book.formula(it), self._level(it)
            if formula and formula.vector and loop.depth == 1 and not loop.children and self._context.has_vector_math:
                return _DIVISION
            return _DIVISION if name in ("sqrt", "floor", "ceil", "trunc", "rint") else _LIBRARY_CALL
        return None

    def _is_exact(self, value: Value, depth: int = 0) -> bool:
        """Whether computing a float again gives the same bits. Fusing and vector libraries may round otherwise."""
        if not isinstance(value, Instruction) or not is_float(value.type) or value.op in ("load", "phi"):
            return True
        if value not in self._exact:
            may_differ = bool(value.flags) or (value.is_call and intrinsic_name(value.callee) not in ("fabs", "sqrt"))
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
        return (
            not self._store_all
            and self._reloads.can_undo(write)
            and (self._undoable is None or write in self._undoable)
        )

    def _remedies(self, write: Instruction) -> Iterator[Hashable]:
        """The nodes that together make a write harmless. The source among them means that nothing does."""
        if family := self._reloads.family_of(write):
            for target in family:
                if ("keep", target) not in self._linked:
                    self._linked.add(("keep", target))
                    frequency = self._frequencies[self._level(self._reloads.site_of(target))]
                    self._network.connect(SOURCE, ("keep", target), _KEEP_ALLOCATION * frequency)
                yield "keep", target
        elif self._may_undo(write):
            if ("undo", write) not in self._linked:
                self._linked.add(("undo", write))
                size = self._bytes(write.operands[0].type) if write.op == "store" else _BLOCK_BYTES
                visible = any(
                    o in self._context.shadows.escaped for o in self._context.overwrites.writes[write].objects
                )
                cost = 10 * size + _STORE_OVERHEAD + 2 * _LOAD + _REDO * (visible and self._role is Role.WHOLE)
                self._network.connect(SOURCE, ("undo", write), cost * self._frequencies[self._level(write)])
                for free in self._reloads.frees_under(write):
                    for node in self._remedies(free) if self._reloads.family_of(free) else [SOURCE]:
                        self._network.connect(node, ("undo", write))
            yield "undo", write
        else:
            yield SOURCE
