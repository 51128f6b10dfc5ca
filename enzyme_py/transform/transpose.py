"""Builds the reverse sweep: the linear instructions transposed, in the opposite order, on reversed control flow.

Each block has one reverse block. An adjoint lives in a register while it stays inside a block, and otherwise in a stack
slot that LLVM turns into phis.
"""

from __future__ import annotations

from collections.abc import Callable

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.edit import remove_unreachable
from enzyme_py.ir.types import I1, I64, PTR, VOID, Type, mangled
from enzyme_py.ir.values import Argument, Block, Function, Instruction, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform import linear
from enzyme_py.transform.calls import FRAME_OFFSET
from enzyme_py.transform.context import Context, ReverseLoop
from enzyme_py.transform.linear import Address, Linear, LinearFunction
from enzyme_py.transform.plan import Plan, written_range
from enzyme_py.transform.reloads import Role
from enzyme_py.transform.residuals import Residuals
from enzyme_py.transform.scopes import shadow_space
from enzyme_py.transform.tape import keep_allocations, record_tape

_TRANSPOSES = {"linear.spread": "linear.sum", "linear.sum": "linear.spread"}
"""A scaling, a negation, a conversion and a requirement are each their own."""


def transpose(context: Context, linear_function: LinearFunction, plan: Plan, reverse_name: str) -> list[Function]:
    """The function with its reverse sweep, or its forward and reverse halves."""
    if not plan.skeleton.flow.returns:
        empty = Builder(Function(reverse_name, VOID, [Argument(PTR) for _ in range(1 + len(linear_function.repassed))]))
        empty.ret()
        return [linear_function.function, empty.function][: 1 + plan.role.is_split]
    return _Transposer(context, linear_function, plan, reverse_name).run()


class _Transposer:
    def __init__(self, context: Context, source: LinearFunction, plan: Plan, reverse_name: str) -> None:
        self._context, self._source, self._plan = context, source, plan
        self._skeleton, self._flow, self._forward = plan.skeleton, plan.skeleton.flow, source.function
        self._after = self._flow.post_dominators()
        self._tape = record_tape(context, plan)
        self._undone = set(plan.undone)
        self._function, given = self._forward, dict[Value, Value]()
        if plan.role.is_split:
            parameters = [Argument(PTR) for _ in range(1 + len(source.repassed))]
            self._function = Function(reverse_name, VOID, parameters, attributes=self._forward.attributes)
            given = dict(zip(source.repassed, parameters[1:], strict=True))
            self._start = Builder(self._function)
            for record in source.exchanges:
                assert record.element
                given[record] = self._start.alloca(record.element, align=16)
                self._start.memset(given[record], i64(record.element.size))
        else:
            self._start = Builder(self._function, self._function.add_block("reverse"))
        visited = [block for block in reversed(self._flow.order) if self._skeleton.visits(block)]
        self._blocks = {b: Builder(self._function, self._function.add_block("reverse." + b.name)) for b in visited}
        self._loops: dict[Loop, ReverseLoop] = {}
        frame = self._function.parameters[0] if plan.role.is_split else None
        self._residuals = Residuals(context, plan, self._tape, self._blocks, self._loops, frame, given)
        self._slots: dict[Value, Value] = {}
        self._pending: dict[Value, Value] = {}
        self._owed: dict[tuple[Value, ...], dict[tuple[int, Type], tuple[Address, Value]]] = {}
        """Accumulations wait, so that those into one place become one, and neighbours stand side by side."""
        self._crossing: dict[Linear, Value] = {}
        self._endings: list[Callable[[], None]] = []
        self._first_touch: dict[Value, Block] = {}
        self._current = self._flow.returns[0]

    def run(self) -> list[Function]:
        for block in self._blocks:
            self._reverse(block)
        for ending in self._endings:
            ending()
        (last,) = self._flow.returns
        self._zero_slots()
        self._start.jump(self._blocks[last].block)
        self._forward.remove([it for it in self._flow.top.instructions() if isinstance(it, Linear)])
        self._finish_forward_sweep(last)
        keep_allocations(self._context, self._plan)
        remove_unreachable(self._forward)
        self._context.reverse_loops.update({found.turn: found for found in self._loops.values()})
        return [self._forward, self._function][: 1 + self._plan.role.is_split]

    def _finish_forward_sweep(self, last: Block) -> None:
        end, build = last.instructions.pop(), Builder(self._forward, last)
        if self._tape.frame is None:
            build.jump(self._start.block)
        elif self._source.is_root:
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
        if tangent in self._slots:
            adjoint = linear.add(build, build.load(tangent.type, self._slot(tangent)), adjoint)
            build.store(zero(tangent.type), self._slots[tangent])
        return adjoint

    def _flush(self, build: Builder) -> None:
        for tangent, adjoint in self._pending.items():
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
            if isinstance(it, Linear) and it.op != "phi":
                build.location = it.location
                self._transpose(it, build, lambda value: self._residuals.at(value, block))
        self._settle(build)
        self._undo(block, build)
        way = self._skeleton.ways.get(block)
        if way is None:
            self._pending = {}
            self._endings.append(build.ret)
        elif loop.parent and block is loop.header:
            self._close_loop(loop, build)
        elif way.selector is None:
            if not way.skips:
                self._cross(build, block, way.sources[0])
            self._go_on(build, block, way.sources[0])
        else:
            self._flush(build)
            selector, edges = (
                self._residuals.at(way.selector, block),
                [self._edge(block, source) for source in way.sources],
            )
            self._endings.append(lambda: build.switch(selector, edges))

    def _go_on(self, build: Builder, block: Block, source: Block) -> None:
        """A loop is passed over when its adjoints are zero: under a minimum, only the winner's is reversed."""
        loop, following = self._flow.loop_of[source], self._blocks[source].block
        phis = [phi for phi in block.phis if isinstance(phi, Linear)]
        is_optional = block not in loop.blocks and phis and all(phi.may_go_unused for phi in phis)
        if not (is_optional and self._context.is_tuned and self._has_only_results(loop)):
            self._flush(build)
            self._endings.append(lambda: build.jump(following))
            return
        is_idle = build.all([_is_zero(build, self._crossing[phi]) for phi in phis])
        self._flush(build)
        self._endings.append(lambda: build.branch(is_idle, self._blocks[loop.preheader].block, following))

    def _has_only_results(self, loop: Loop) -> bool:
        effects = ("linear.store", "linear.accumulate", "linear.opaque")
        return not any(it.op in effects or it in self._undone for it in loop.instructions())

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
        self._loops[loop] = ReverseLoop(turn, iteration, count, record, is_free, not only_sums)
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
        for write, (old, address, *size) in zip(writes, fetched, strict=True):
            objects = self._context.overwrites.writes[write].objects
            if self._plan.role is Role.WHOLE and any(o in self._context.shadows.escaped for o in objects):
                build.call(VOID, builtins.REDO, address, build.resize(size[0], I64) if size else i64(old.type.size))
            undoing = build.memmove(address, old, size[0]) if size else build.store(old, address, 1)
            self._context.inherit({write: undoing})

    # ---- Linear instructions

    def _settle(self, build: Builder, before: Address | None = None) -> None:
        """Make the accumulations that are waiting: all, or those that an access at `before` might see."""
        spaces = {shadow_space(target) for target in before.objects} if before else set()
        for base, owed in list(self._owed.items()):
            theirs = [{shadow_space(target) for target in at.objects} for at, _ in owed.values()]
            if not spaces or any(not others or others & spaces for others in theirs):
                for at, adjoint in sorted(self._owed.pop(base).values(), key=lambda item: item[0].offset):
                    linear.accumulate(build, adjoint, at)

    def _transpose(self, it: Linear, build: Builder, residual: Callable[[Value], Value]) -> None:
        if it.op == "linear.opaque":
            self._settle(build)
            build.call(VOID, it.transposed, *map(residual, it.operands))
        elif it.op in ("linear.store", "linear.accumulate"):
            tangent, at = it.operands[0], linear.address_of(it, [residual(v) for v in it.residuals])
            self._settle(build, at)
            if not linear.is_zero(tangent):
                self._add(build, tangent, linear.load(build, tangent.type, at))
            if it.op == "linear.store":
                linear.store(build, zero(tangent.type), at)
        elif not linear.is_zero(adjoint := self._take(build, it)):
            self._transpose_value(it, build, adjoint, [residual(v) for v in it.residuals])

    def _transpose_value(self, it: Linear, build: Builder, adjoint: Value, primal: list[Value]) -> None:
        tangents, nothing = it.operands[len(primal) :], zero(it.type)
        if it.op == "linear.load":
            at, owed = linear.address_of(it, primal), self._owed.setdefault(tuple(primal), {})
            _, before = owed.get((at.offset, it.type), (at, nothing))
            owed[at.offset, it.type] = at, linear.add(build, before, adjoint)
        elif it.op == "linear.add":
            for tangent in tangents:
                self._add(build, tangent, adjoint)
        elif it.op == "linear.select":
            for tangent, arms in zip(tangents, ((adjoint, nothing), (nothing, adjoint)), strict=True):
                if not linear.is_zero(tangent):
                    self._add(build, tangent, linear.select(build, primal[0], *arms))
        else:
            twin = build.emit(it.copy())
            twin.op = _TRANSPOSES.get(it.op, it.op)
            twin.type, twin.operands = tangents[0].type, [*primal, adjoint]
            self._add(build, tangents[0], twin)


def _is_zero(build: Builder, adjoint: Value) -> Value:
    lanes = build.compare("oeq", adjoint, zero(adjoint.type))
    return build.call(I1, f"llvm.vector.reduce.and.{mangled(lanes.type)}", lanes) if lanes.type.count else lanes


def _carries(loop: Loop, tangent: Instruction) -> bool:
    """Whether the tangent's adjoint must last from one iteration of the loop to the next."""
    return loop.parent is not None and (
        tangent.block not in loop.blocks or (tangent.op == "phi" and tangent.block is loop.header)
    )


def _only_sums(loop: Loop) -> bool:
    """Whether each tangent that goes round the loop, or leaves it, is only added to: its adjoint is then a constant."""
    sums: set[Value] = set()
    linears = [it for it in loop.instructions() if isinstance(it, Linear)]
    for phi in (phi for phi in loop.header.phis if isinstance(phi, Linear)):
        value: Value = phi
        while (
            len(users := [it for it in linears if value in it.operands]) == 1
            and users[0].op == "linear.add"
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
