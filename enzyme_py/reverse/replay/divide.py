"""Divides one linear function into the half that records and the half that replays.

The first has the program's own instructions and the partial derivatives. The second has all that touches a tangent or a
shadow, and the control flow. It computes integers and addresses again, but never follows a primal address and does no
primal arithmetic: what it needs of memory, of a call or of a float, it reads from the log.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from enzyme_py.ir.builder import NOALIAS, TRUE, Builder, Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.edit import remove_unreachable, take_incoming
from enzyme_py.ir.function import Function, erase, replace_uses
from enzyme_py.ir.ops import PURE_OPS, Call, Instruction, Phi, Select, new_slot
from enzyme_py.ir.types import I8, I64, PTR, VOID, FloatType
from enzyme_py.ir.values import Argument, Constant, Int, Role, Symbol, Value, i64, zero
from enzyme_py.linear.copies import mirrored_integers
from enzyme_py.linear.ops import Linear, LinearLoad, ShadowCopy
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls


@dataclass(frozen=True)
class Callee:
    recording: str
    count: int
    """Of the primal's parameters."""
    tape_bytes: int = 0
    """Of a custom rule. It is given its arguments again, and a place in the log; any other is given the cursor."""


@dataclass(frozen=True)
class Context:
    added: Collection[Value]
    """By linearization."""
    callees: Mapping[str, Callee]
    calls: Calls
    write: str
    read: str


def _has_floats(value: Value) -> bool:
    return any(isinstance(leaf, FloatType) for _, leaf in value.type.leaves())


class Division:
    """The function becomes the second half. Each half takes the cursor last."""

    def __init__(self, function: Function, primals: Collection[Value], context: Context) -> None:
        self._function, self._primals, self._context = function, primals, context
        self._flow, self._insertions = Flow(function), Insertions(function)
        self._cursor = Argument(PTR, "cursor", NOALIAS)
        shadows: list[Value] = [p for p in function.parameters if p not in primals]
        shadows += (it for it in function.instructions() if it in context.added and not self._only_computes(it))
        self.second = set(reachable(shadows, lambda v: (u for u in v.users if u in context.added)))
        """The values that the first half cannot have."""
        self._shared: list[Value] = []
        """What both halves do, besides branching."""
        self._logged: dict[Value, Value] = {}
        self._thrown: dict[Instruction, Value] = {}
        self._places: dict[Instruction, Value] = {}

    def _only_computes(self, it: Instruction) -> bool:
        is_pure = it.op in PURE_OPS or it.op == "phi" or it.role is Role.PRIMAL_LOAD
        is_formula = isinstance(it, Call) and it.type != VOID and self._context.calls.of(it).is_on_registers
        return not isinstance(it, Linear) and (is_pure or is_formula)

    def divide(self, name: str) -> Function:
        """Returns the first half."""
        function = self._function
        for it in list(self._flow.top.instructions()):
            self._prepare(it)
        self._insertions.splice()
        self._insertions = Insertions(function)
        needed = reachable(self._roots(), self._inputs)
        for value in (v for v in needed if self._is_logged(v)):
            place = self._room(build := self._insertions.after(value), i64(value.type.size))
            build.store(value, place, 1)
            self._logged[value] = self._later(build.load(value.type, place, 1))
        self._insertions.splice()
        function.parameters.append(self._cursor)
        recording = self._recording(name)
        self._keep_replay({*needed, *self._shared, *self._logged.values()}.difference(self._logged))
        return recording

    def _room(self, build: Builder, size: Value) -> Value:
        self._shared.append(build.call(PTR, self._context.read, self._cursor, size))
        return self._shared[-1]

    def _later(self, value: Value) -> Value:
        self.second.add(value)
        return value

    # ---- What goes into the log

    def _prepare(self, it: Instruction) -> None:
        before, callee = self._insertions.before, self._context.callees.get(it.callee)
        if isinstance(it, LinearLoad) and it.at.active is not TRUE:
            # A constant is its own shadow, and may be gone.
            build, at = before(it), it.at
            spare = self._later(self._insertions.at_entry().emit(new_slot(it.type, "spare", 16)))
            start = self._later(build.offset(spare, -at.offset))
            it.operands = [at.active, *(self._later(build.op("select", PTR, at.active, s, start)) for s in at.shadows)]
        elif isinstance(it, ShadowCopy):
            it.primal = self._copied_bytes(it)
        elif callee and callee.tape_bytes:
            self._places[it] = self._room(before(it), i64(callee.tape_bytes))
        elif it.op == "invoke" and it.targets[1] in self._flow.loop_of:
            place = self._room(build := before(it), i64(1))
            build.store(Int(I8, 1), place)
            self._thrown[it] = self._later(build.compare("ne", self._later(build.load(I8, place)), 0))
            self._insertions.after(it).store(Int(I8, 0), place)
        elif intrinsic_name(it.callee) == "stackrestore" and self._is_stack_mark(it.operands[0]):
            self._shared.append(it)

    def _is_stack_mark(self, value: Value) -> bool:
        return isinstance(value, Call) and intrinsic_name(value.callee) == "stacksave"

    def _copied_bytes(self, copy: ShadowCopy) -> Value:
        """A shadow repeats integers, and pointers to constants, from what the program's own copy has written."""
        if not (copy.layout.pointers or (copy.has_integers and mirrored_integers(copy.layout))):
            return zero(PTR)
        build, size = self._insertions.before(copy), copy.size
        while size in self.second:
            assert isinstance(size, Instruction)
            size = size.then if isinstance(size, Select) else size.operands[1]  # the new size, after a `realloc`
        size = build.select(build.compare("eq", copy.primal, zero(PTR)), i64(0), build.resize(size, I64))
        build.memmove(place := self._room(build, size), copy.primal, size)
        return place

    def _is_logged(self, value: Value) -> bool:
        if isinstance(value, Constant) or value is self._cursor or value in self.second or value.type == VOID:
            return False
        if not isinstance(value, Instruction):
            return True
        if self._is_stack_mark(value) or value.callee == self._context.read:
            return False
        is_repeatable = value.op in PURE_OPS or isinstance(value, Phi)
        return not is_repeatable or any(map(_has_floats, (value, *value.operands)))

    def _roots(self) -> list[Value]:
        roots: list[Value] = list(self._shared)
        for it in self._flow.top.instructions():
            if it in self.second:
                roots.append(it)
            elif callee := self._context.callees.get(it.callee):
                roots += it.operands[0 if callee.tape_bytes else callee.count :]
            elif it.op in ("br", "switch") and len(self._flow.successors(it.block)) > 1:
                roots += it.operands
        return roots

    def _inputs(self, value: Value) -> Collection[Value]:
        return value.operands if isinstance(value, Instruction) and not self._is_logged(value) else ()

    # ---- The halves

    def _recording(self, name: str) -> Function:
        twins: dict[Value, Value] = {}
        recording = self._function.clone(name, twins)
        recording.parameters = [
            p
            for own, p in zip(self._function.parameters, recording.parameters, strict=True)
            if own in self._primals or own is self._cursor
        ]
        for call in self._function.every(Call):
            twin = twins[call]
            assert isinstance(twin, Call)
            if callee := self._context.callees.get(call.callee):
                last = twins[self._places.get(call, self._cursor)]
                twin.operands = [*twin.arguments[: callee.count], last, Symbol(callee.recording)]
            elif call.callee == self._context.read:
                twin.function = Symbol(self._context.write)
        erase(twins[value] for value in self.second)
        return recording

    def _keep_replay(self, kept: set[Value]) -> None:
        function, flow = self._function, self._flow
        replace_uses(self._logged)
        for block in function.blocks:
            end, build = block.terminator, Builder(function, block)
            for it in block.take():
                callee = self._context.callees.get(it.callee)
                if block in flow.loop_of and callee:
                    self._call_replay(build, it, callee)
                elif block in flow.loop_of and it in kept and it is not end:
                    block.append(it)
            self._end_block(build, end)
        function.result, function.personality = VOID, ""
        remove_unreachable(function)

    def _call_replay(self, build: Builder, call: Instruction, callee: Callee) -> None:
        arguments = list(call.operands[:-1])
        if callee.tape_bytes:
            arguments.insert(-1, self._places[call])
        else:
            arguments = [*(zero(v.type) for v in arguments[: callee.count]), *arguments[callee.count :], self._cursor]
        build.location = call.location
        build.call(VOID, call.callee, *arguments)

    def _end_block(self, build: Builder, end: Instruction) -> None:
        """The first half has returned, so it took no dead end."""
        block, is_live = build.block, build.block in self._flow.loop_of
        onwards = [target for target in dict.fromkeys(end.targets) if is_live and target in self._flow.loop_of]
        if end in self._thrown:
            build.branch(self._thrown[end], end.targets[1], end.targets[0])
        elif len(onwards) > 1:
            block.append(end)
        elif onwards:
            build.jump(onwards[0])
            for phi in onwards[0].phis:
                phi.add_incoming(take_incoming(phi, block), block)
        elif is_live:
            build.ret()
        else:
            build.op("unreachable", VOID)
