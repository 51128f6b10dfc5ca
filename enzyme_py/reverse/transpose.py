"""Builds the reverse sweep: the linear instructions transposed, in the opposite order, on reversed control flow.

Each block has one reverse block. An adjoint lives in a register until a branch or a loop adds to it, and then in a
stack slot that LLVM turns into phis.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.edit import remove_unreachable
from enzyme_py.ir.function import Block, Function, Reversal, erase
from enzyme_py.ir.ops import Alloca, Instruction, Phi
from enzyme_py.ir.types import I1, I32, I64, PTR, VOID, Type, mangled
from enzyme_py.ir.values import Argument, Int, Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.conventions import FRAME_OFFSET
from enzyme_py.linear.ops import (
    Add,
    Address,
    Choose,
    Linear,
    LinearLoad,
    LinearStore,
    Opaque,
    Seed,
    ShadowWrite,
    Spread,
    Sum,
)
from enzyme_py.linear.program import Form, Plan, Program, Routine, Settings
from enzyme_py.options import Optimisation
from enzyme_py.reverse.plan import exchanges, needs_redoing, written_range
from enzyme_py.reverse.residuals import Residuals
from enzyme_py.reverse.tape import keep_allocations, record_tape
from enzyme_py.rules import builtins

_TRANSPOSES: dict[type[Linear], type[Linear]] = {Spread: Sum, Sum: Spread}
"""A scaling, a negation, a conversion and a requirement are each their own."""


def transpose(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    """The function with its reverse sweep, or its forward and reverse halves."""
    if not routine.plan:
        return [routine]
    given = [parameter for parameter in routine.function.parameters if parameter.role is Role.EXCHANGE]
    half = Function(
        routine.reverse, VOID, [Argument(PTR) for _ in range(1 + len(given))], attributes=routine.function.attributes
    )
    if routine.plan.skeleton.flow.returns:
        _Transposer(routine, routine.plan, half, settings).run()
    else:
        Builder(half).ret()
    if routine.form is Form.GROUP and routine.function.result != VOID:
        _give_up_at_dead_ends(routine.function)
    done = replace(routine, form=Form.FINISHED, plan=None)
    if routine.form.is_split:
        return replace(done, form=Form.FORWARD_HALF), replace(done, function=half, form=Form.REVERSE_HALF)
    return [done]


def _give_up_at_dead_ends(group: Function) -> None:
    """It has added nothing to any shadow yet, and says so by a result of zeros."""
    for end in (block.terminator for block in group.blocks if block.terminator.op == "unreachable"):
        end.op, end.operands = "ret", [zero(group.result)]


class _Transposer:
    def __init__(self, routine: Routine, plan: Plan, half: Function, settings: Settings) -> None:
        self._form, self._plan, self._settings = routine.form, plan, settings
        self._skeleton, self._flow, self._forward = plan.skeleton, plan.skeleton.flow, routine.function
        self._after = self._flow.post_dominators()
        self._tape = record_tape(routine, plan, settings.mode.nested)
        self._undone = set(plan.undone)
        self._function, given = self._forward, dict[Value, Value]()
        if routine.form.is_split:
            self._function, self._start, passed = half, Builder(half), iter(half.parameters[1:])
            for record in exchanges(self._forward):
                if isinstance(record, Alloca):
                    given[record] = self._start.alloca(record.element, align=16)
                    self._start.memset(given[record], i64(record.element.size))
                else:
                    given[record] = next(passed)
        else:
            self._start = Builder(self._function, self._function.add_block("reverse"))
        visited = [block for block in reversed(self._flow.order) if self._skeleton.visits(block)]
        self._blocks = {b: Builder(self._function, self._function.add_block("reverse." + b.name)) for b in visited}
        self._loops: dict[Loop, Reversal] = {}
        frame = self._function.parameters[0] if routine.form.is_split else None
        self._residuals = Residuals(plan, self._tape, self._blocks, self._loops, frame, given)
        self._slots: dict[Value, Value] = {}
        self._pending: dict[Value, Value] = {}
        self._held: dict[Value, tuple[Value, Builder]] = {}
        """Adjoints that have left their block without a slot, each with the last block that added to it."""
        self._owed: dict[tuple[Value, ...], dict[tuple[int, Type], tuple[Address, Value]]] = {}
        """Accumulations wait, so that those into one place become one, and neighbours stand side by side."""
        self._crossing: dict[Phi, Value] = {}
        self._endings: list[Callable[[], None]] = []
        self._first_touch: dict[Value, Block] = {}
        self._filled: set[Value] = set()
        """Their slots start with an adjoint that was held, and not with zero."""
        self._current = self._flow.returns[0]

    def run(self) -> None:
        for block in self._blocks:
            self._reverse(block)
        for ending in self._endings:
            ending()
        (last,) = self._flow.returns
        self._zero_slots()
        self._start.jump(self._blocks[last].block)
        erase([it for it in self._flow.top.instructions() if isinstance(it, Linear) or it.role is Role.REVERSE])
        self._finish_forward_sweep(last)
        keep_allocations(self._plan.skeleton.function, set(self._plan.kept), self._settings.calls)
        remove_unreachable(self._forward)

    def _finish_forward_sweep(self, last: Block) -> None:
        end, build = last.take_terminator(), Builder(self._forward, last)
        if self._tape.frame is None:
            build.jump(self._start.block)
        elif self._form is not Form.CALLEE:
            self._forward.result = PTR
            build.ret(self._tape.frame)
        else:
            build.store(self._tape.frame, build.offset(self._forward.parameters[-1], FRAME_OFFSET))
            build.emit(end)

    # ---- Adjoints

    def _add(self, build: Builder, tangent: Value, adjoint: Value) -> None:
        if not linear.is_zero(tangent) and not linear.is_zero(adjoint):
            self._pending[tangent] = linear.add(build, self._pending.get(tangent, zero(tangent.type)), adjoint)

    def _slot(self, tangent: Value) -> Value:
        if tangent not in self._slots:
            self._slots[tangent] = self._start.alloca(tangent.type, "adjoint")
        if tangent in self._held:
            adjoint, build = self._held.pop(tangent)
            build.store(adjoint, self._slots[tangent])
            self._filled.add(tangent)
        if tangent in self._filled:
            return self._slots[tangent]
        first = self._first_touch.get(tangent, self._current)
        while not self._after.dominates(first, self._current):
            first = self._after.parent[first]
        self._first_touch[tangent] = first
        return self._slots[tangent]

    def _zero_slots(self) -> None:
        """As late as can be: LLVM's time to promote a slot grows with the stretch of code over which it is live."""
        for tangent, block in self._first_touch.items():
            assert isinstance(tangent, Instruction)
            while block not in self._blocks or _carries(self._flow.loop_of[block], tangent):
                block = self._after.parent[block]
            build, home = Builder(self._function, Block()), self._blocks[block].block
            home.insert(home.after_phis, build.store(zero(tangent.type), self._slots[tangent]))

    def _take(self, build: Builder, tangent: Value) -> Value:
        adjoint = self._pending.pop(tangent, zero(tangent.type))
        if tangent in self._held:
            return linear.add(build, self._held[tangent][0], adjoint)
        if tangent in self._slots:
            adjoint = linear.add(build, build.load(tangent.type, self._slot(tangent)), adjoint)
            if not self._runs_once(tangent):
                build.store(zero(tangent.type), self._slots[tangent])
        return adjoint

    def _runs_once(self, tangent: Value) -> bool:
        return isinstance(tangent, Instruction) and self._flow.loop_of[tangent.block] is self._flow.top

    def _can_hold(self, tangent: Value, build: Builder) -> bool:
        """Whether this block's reverse runs once, and before all others that will add to the adjoint or take it."""
        block = self._current
        is_once = build is self._blocks[block] and self._flow.loop_of[block] is self._flow.top
        if tangent in self._slots or not is_once or not self._runs_once(tangent):
            return False
        return isinstance(tangent, Instruction) and self._after.dominates(block, tangent.block)

    def _flush(self, build: Builder) -> None:
        for tangent, adjoint in self._pending.items():
            if self._can_hold(tangent, build):
                before, _ = self._held.get(tangent, (zero(tangent.type), build))
                self._held[tangent] = linear.add(build, before, adjoint), build
            else:
                slot = self._slot(tangent)
                build.store(linear.add(build, build.load(tangent.type, slot), adjoint), slot)
        self._pending = {}

    def _cross(self, build: Builder, block: Block, source: Block) -> None:
        """Hand the adjoints of a block's phis to what they took from `source`."""
        phis = [phi for phi in block.phis if isinstance(phi, Linear)]
        inner = self._flow.loop_of[source]
        # The last value of a loop's variable is, to the reverse loop, where the variable's adjoint starts.
        carried = {phi.incoming(source): phi for phi in inner.header.phis} if block not in inner.blocks else {}
        self._crossing = {phi: self._take(build, phi) for phi in phis}
        for phi, adjoint in self._crossing.items():
            incoming = phi.incoming(source)
            self._add(build, incoming if linear.is_zero(incoming) else carried.get(incoming, incoming), adjoint)

    # ---- Blocks

    def _reverse(self, block: Block) -> None:
        build, loop = self._blocks[block], self._flow.loop_of[block]
        self._current = block
        if loop.parent and block is loop.latch:
            self._open_loop(loop)
        for it in reversed(block.instructions):
            if isinstance(it, Linear) and not isinstance(it, Phi):
                build.location = it.location
                self._transpose(it, build, lambda value: self._residuals.at(value, block))
        self._settle(build)
        self._undo(block, build)
        way = self._skeleton.ways.get(block)
        if way is None:
            self._pending = {}
            results = () if self._form.is_split else self._flow.returns[0].terminator.operands
            self._endings.append(lambda: build.ret(*results))
        elif loop.parent and block is loop.header:
            self._close_loop(loop, build)
        elif way.selector is None:
            if not way.skips:
                self._cross(build, block, way.sources[0])
            self._go_on(build, block, way.sources[0])
        else:
            self._flush(build)
            selector = self._residuals.at(way.selector, block)
            edges = [self._edge(block, source) for source in way.sources]
            self._endings.append(lambda: build.switch(selector, edges))

    def _go_on(self, build: Builder, block: Block, source: Block) -> None:
        """A loop is passed over when its adjoints are zero: under a minimum, only the winner's is reversed."""
        loop, following = self._flow.loop_of[source], self._blocks[source].block
        phis = [phi for phi in block.phis if isinstance(phi, Linear)]
        is_optional = block not in loop.blocks and phis and all(phi.may_go_unused for phi in phis)
        if not (is_optional and self._settings.uses(Optimisation.SKIP) and self._has_only_results(loop)):
            self._flush(build)
            self._endings.append(lambda: build.jump(following))
            return
        is_idle = build.all([_is_zero(build, self._crossing[phi]) for phi in phis])
        self._flush(build)
        self._endings.append(lambda: build.branch(is_idle, self._blocks[loop.preheader].block, following))

    def _has_only_results(self, loop: Loop) -> bool:
        return not any(isinstance(it, (ShadowWrite, Opaque)) or it in self._undone for it in loop.instructions())

    def _edge(self, block: Block, source: Block) -> Block:
        build = Builder(self._function, self._function.add_block("reverse.edge"))
        self._cross(build, block, source)
        self._flush(build)
        build.jump(self._blocks[source].block)
        return build.block

    def _open_loop(self, loop: Loop) -> None:
        before, build = self._blocks[loop.exit].block, self._blocks[loop.latch]
        count = self._residuals.at(self._skeleton.countings[loop].count, loop.exit)
        last = self._blocks[loop.exit].binary("sub", count, 1, "nuw nsw")
        turn, record = build.phi(I64, (i64(0), before)), None
        if loop in self._tape.last_records:
            record = build.phi(PTR, (self._residuals.at(self._tape.last_records[loop], loop.exit), before))
        iteration = build.op("sub", I64, last, turn, flags="nuw nsw")
        only_sums = _only_sums(loop)
        is_free = only_sums and not record and not any(it in self._undone for it in loop.instructions())
        self._loops[loop] = build.block.reversal = Reversal(turn, iteration, count, is_free, not only_sums, record)
        for phi in loop.header.phis:
            if isinstance(phi, Linear):
                self._slot(phi)
        self._cross(build, loop.header, loop.latch)

    def _close_loop(self, loop: Loop, build: Builder) -> None:
        self._flush(build)
        reverse, leave = self._loops[loop], self._edge(loop.header, loop.preheader)

        def ending() -> None:
            following = build.binary("add", reverse.turn, 1, "nuw nsw")
            reverse.turn.add_incoming(following, build.block)
            if reverse.record:
                reverse.record.add_incoming(build.load(PTR, reverse.record), build.block)
            build.branch(build.compare("ne", following, reverse.count), reverse.turn.block, leave)

        self._endings.append(ending)

    def _undo(self, block: Block, build: Builder) -> None:
        writes = [it for it in reversed(block.instructions) if it in self._undone] if self._undone else []
        fetched = [
            [self._residuals.at(v, block) for v in (self._tape.old_values[w], *written_range(w))] for w in writes
        ]
        for write, (old, *where) in zip(writes, fetched, strict=True):
            if not where:
                is_seen = Int(I32, needs_redoing(write, self._form))
                builtins.call(build, VOID, builtins.ON_ARENA + "unmend", old, is_seen).writes = write.writes
                continue
            address, *size = where
            if needs_redoing(write, self._form):
                builtins.call(
                    build, VOID, builtins.REDO, address, build.resize(size[0], I64) if size else i64(old.type.size)
                )
            undoing = build.memmove(address, old, size[0]) if size else build.store(old, address, 1)
            undoing.writes = write.writes

    # ---- Linear instructions

    def _settle(self, build: Builder, before: Address | None = None) -> None:
        """Make the accumulations that are waiting: all, or those that an access at `before` might see."""
        spaces = before.spaces if before else set()
        for base, owed in list(self._owed.items()):
            theirs = [at.spaces for at, _ in owed.values()]
            if not spaces or any(not others or others & spaces for others in theirs):
                for at, adjoint in sorted(self._owed.pop(base).values(), key=lambda item: item[0].offset):
                    linear.accumulate(build, adjoint, at)

    def _transpose(self, it: Linear, build: Builder, residual: Callable[[Value], Value]) -> None:
        if isinstance(it, Opaque):
            self._settle(build)
            build.call(VOID, it.transposed, *map(residual, it.operands))
        elif isinstance(it, Seed):
            self._add(build, it.tangent, residual(it.seed))
        elif isinstance(it, ShadowWrite):
            tangent, at = it.tangent, it.address_from([residual(v) for v in it.residuals])
            self._settle(build, at)
            if not linear.is_zero(tangent):
                self._add(build, tangent, linear.load(build, tangent.type, at))
            if isinstance(it, LinearStore):
                linear.store(build, zero(tangent.type), at)
        elif not linear.is_zero(adjoint := self._take(build, it)):
            self._transpose_value(it, build, adjoint, [residual(v) for v in it.residuals])

    def _transpose_value(self, it: Linear, build: Builder, adjoint: Value, primal: list[Value]) -> None:
        tangents, nothing = it.tangents, zero(it.type)
        if isinstance(it, LinearLoad):
            at, owed = it.address_from(primal), self._owed.setdefault(tuple(primal), {})
            _, before = owed.get((at.offset, it.type), (at, nothing))
            owed[at.offset, it.type] = at, linear.add(build, before, adjoint)
        elif isinstance(it, Add):
            for tangent in tangents:
                self._add(build, tangent, adjoint)
        elif isinstance(it, Choose):
            for tangent, arms in zip(tangents, ((adjoint, nothing), (nothing, adjoint)), strict=True):
                if not linear.is_zero(tangent):
                    self._add(build, tangent, linear.select(build, primal[0], *arms))
        elif type(it) in _TRANSPOSES:
            self._add(build, tangents[0], linear.emit(build, _TRANSPOSES[type(it)], tangents[0].type, adjoint))
        else:
            twin = build.emit(it.copy([*primal, adjoint]))
            twin.type = tangents[0].type
            self._add(build, tangents[0], twin)


def _is_zero(build: Builder, adjoint: Value) -> Value:
    lanes = build.compare("oeq", adjoint, zero(adjoint.type))
    return build.call(I1, f"llvm.vector.reduce.and.{mangled(lanes.type)}", lanes) if lanes.type.count else lanes


def _carries(loop: Loop, tangent: Instruction) -> bool:
    """Whether the tangent's adjoint must last from one iteration of the loop to the next."""
    return loop.parent is not None and (
        tangent.block not in loop.blocks or (isinstance(tangent, Phi) and tangent.block is loop.header)
    )


def _only_sums(loop: Loop) -> bool:
    """Whether each tangent that goes round the loop, or leaves it, is only added to: its adjoint is then a constant."""
    sums: set[Value] = set()
    for phi in (phi for phi in loop.header.phis if isinstance(phi, Linear)):
        value: Value = phi
        while (
            len(users := [it for it in value.users if it.block in loop.blocks]) == 1
            and isinstance(users[0], Add)
            and users[0].block is phi.block
        ):
            if users[0].operands.count(value) > 1:
                return False
            value = users[0]
        if users != [phi] or phi.incoming(loop.latch) is not value:
            return False
        sums.add(value)
    leaving = (phi.operands[0] for phi in loop.exit.phis if isinstance(phi, Linear))
    return all(value in sums or not loop.defines(value) for value in leaving)
