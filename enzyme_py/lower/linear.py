"""Rewrites linear instructions as LLVM's own."""

from collections.abc import Sequence
from functools import reduce

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import replace_uses
from enzyme_py.ir.metadata import RARELY_TRUE
from enzyme_py.ir.ops import Instruction, Load, Phi, Store, new_slot
from enzyme_py.ir.types import I1, I64, VOID, ArrayType, Type, VectorType, mangled
from enzyme_py.ir.values import Int, Value, first_element, number_of, zero
from enzyme_py.linear.ops import (
    Accumulate,
    Add,
    Address,
    Bound,
    Choose,
    Convert,
    Guard,
    Linear,
    Negate,
    Opaque,
    Require,
    Scale,
    ShadowAccess,
    ShadowWrite,
    Spread,
    Sum,
)
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.lower.teams import accumulate_in_team
from enzyme_py.rules import builtins

_SEEN_THROUGH, _LARGE = ("fmul", "fdiv", "fneg", "select"), 1024


def lower(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is not Form.PLAIN:
        _Lowering(routine, program, settings).run()
    return [routine]


def _cancels(factor: Value) -> bool:
    """Whether it has a large offset taken off, as in `(x + big) - big`. LLVM would merge the offsets of two such terms
    in a sum that it may reorder, though they themselves allow nothing of the kind."""

    def offsets(value: Value) -> Sequence[Value]:
        return value.operands if isinstance(value, Instruction) and value.op in ("fadd", "fsub") else ()

    parts = reachable([factor], lambda v: v.operands if isinstance(v, Instruction) and v.op in _SEEN_THROUGH else ())
    for operands in map(offsets, parts):
        is_large = any(abs(number_of(first_element(value)) or 0) >= _LARGE for value in operands)
        if is_large or any(inner in operands for value in operands for inner in offsets(value)):
            return True
    return False


class _Lowering:
    def __init__(self, routine: Routine, program: Program, settings: Settings) -> None:
        self._routine, self._function, self._program, self._settings = routine, routine.function, program, settings
        # Adjoint sums may be reassociated; the primal's arithmetic keeps the user's flags.
        self._product = "nsz contract" if settings.options.reassociate else "nsz"
        self._sum = self._product
        self._spare: Instruction | None = None

    def run(self) -> None:
        function, replaced = self._function, dict[Value, Value]()
        flow, reassociates = Flow(function), self._settings.options.reassociate and not self._settings.mode.forward
        for block in function.blocks:
            # Only a loop gains by it, and LLVM takes very long over a long straight sum that it may reorder.
            self._sum = self._product + " reassoc" * (
                reassociates and flow.loop_of.get(block, flow.top) is not flow.top
            )
            build = Builder(function, block)
            old, block.instructions = block.instructions, []
            for it in old:
                if isinstance(it, Linear) and not isinstance(it, Phi) and not self._respell(it):
                    it.withdraw()
                    build.location, start = it.location, len(block.instructions)
                    replaced[it] = self._lowered(it, build)
                    for new in block.instructions[start:] if it.metadata else ():
                        new.metadata = it.metadata if isinstance(new, (Load, Store)) else {}
                else:
                    block.instructions.append(it)
        if self._spare:
            function.entry.insert(0, self._spare)
        replace_uses(replaced)

    def _respell(self, it: Linear) -> bool:
        """Most are one of LLVM's instructions on the same operands. Whether this one was, and now is."""
        if isinstance(it, Add):
            it.become("fadd", self._sum)
        elif isinstance(it, Negate):
            it.become("fneg", self._product)
        elif (
            isinstance(it, Scale) and it.guard is Guard.NEVER and it.factor.type is it.type and not self._is_fragile(it)
        ):
            it.become("fmul", self._product)
        return not isinstance(it, Linear)

    def _is_fragile(self, it: Scale) -> bool:
        return "reassoc" in self._sum and _cancels(it.factor)

    def _lowered(self, it: Linear, build: Builder) -> Value:
        match it:
            case Opaque():
                return build.call(VOID, it.applied, *it.operands)
            case ShadowAccess():
                return self._access(it, it.at, build)
            case Scale():
                factor = build.intrinsic("arithmetic.fence", it.factor) if self._is_fragile(it) else it.factor
                return self._scale(it, build.broadcast(factor, it.type), it.tangent, build)
            case Choose():
                return build.op("select", it.type, *it.operands)
            case Spread():
                return build.broadcast(it.operands[0], it.type)
            case Sum():
                name = f"llvm.vector.reduce.fadd.{mangled(it.operands[0].type)}"
                total = build.call(it.type, name, zero(it.type), *it.operands)
                total.flags = ("reassoc", "nsz")
                return total
            case Bound():
                sizes: list[Value] = [build.intrinsic("fabs", tangent) for tangent in it.tangents]
                summed = reduce(lambda a, b: build.binary("fadd", a, b), sizes)
                floor = build.broadcast(it.floor, it.type)
                return build.select(build.compare("ogt", summed, floor), summed, floor)
            case Require():
                moved: Value = build.compare("une", it.tangent, zero(it.type))
                if isinstance(moved.type, VectorType):
                    moved = build.call(I1, f"llvm.vector.reduce.or.{mangled(moved.type)}", moved)
                builtins.stop(build, build.binary("and", build.binary("xor", it.condition, 1), moved), it.message)
                return it.tangent
        assert isinstance(it, Convert)
        return build.convert_float(it.operands[0], it.type)

    def _scale(self, it: Scale, factor: Value, tangent: Value, build: Builder) -> Value:
        # Written as a plain test, the guard would make second derivatives wrong.
        if it.guard is Guard.EITHER_ZERO or (it.guard is not Guard.NEVER and self._settings.mode.nested):
            return builtins.apply(build, builtins.SCALE, factor, tangent)
        if it.guard is Guard.ZERO_TANGENT_BY_BRANCH:
            # The code generator makes a branch of so lopsided a choice, which keeps the test out of the recurrence.
            product = build.op("fmul", it.type, factor, tangent, flags=self._product)
            is_lost = build.all(
                [
                    build.compare("uno", factor, build.op("fsub", it.type, factor, factor)),
                    build.compare("oeq", tangent, zero(it.type)),
                ]
            )
            choice = build.op("select", it.type, is_lost, zero(it.type), product)
            choice.metadata = {"prof": RARELY_TRUE}
            return choice
        if it.guard is Guard.ZERO_TANGENT:
            factor = build.select(build.compare("oeq", tangent, zero(it.type)), zero(it.type), factor)
        return build.op("fmul", it.type, factor, tangent, flags=self._product)

    def _access(self, it: ShadowAccess, at: Address, build: Builder) -> Value:
        type, places = it.moved, [build.offset(shadow, at.offset) for shadow in at.shadows]
        # A constant pointer is its own shadow, so it can be read, though not believed. An outer derivative would.
        if isinstance(it, ShadowWrite) or self._settings.mode.nested:
            is_sure = isinstance(at.active, Int) and at.active.value
            places = places if is_sure else [build.select(at.active, place, self._spare_slot()) for place in places]
        if not isinstance(it, ShadowWrite):
            return build.select(at.active, self._load(type, places, at, build), zero(type))
        value = it.tangent
        if self._routine.is_contested_sum(it):
            accumulate_in_team(build, value, at, places, self._program)
            return value
        if isinstance(it, Accumulate) and len(places) > 1:
            # Lanes may share a shadow, so each adds before the next reads.
            for lane, place in enumerate(places):
                total = build.op(
                    "fadd",
                    type.scalar,
                    build.load(type.scalar, place, at.align),
                    build.extract(value, lane),
                    flags=self._sum,
                )
                build.store(total, place, at.align)
            return value
        if isinstance(it, Accumulate):
            value = build.op("fadd", type, self._load(type, places, at, build), value, flags=self._sum)
        for lane, place in enumerate(places):
            build.store(build.extract(value, lane) if len(places) > 1 else value, place, at.align)
        return value

    def _load(self, type: Type, places: list[Value], at: Address, build: Builder) -> Value:
        if len(places) == 1:
            return build.load(type, places[0], at.align)
        return build.pack(type, [build.load(type.scalar, place, at.align) for place in places])

    def _spare_slot(self) -> Value:
        if self._spare is None:
            self._spare = new_slot(ArrayType(8, I64), "spare", 16)
        return self._spare
