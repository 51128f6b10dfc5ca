"""Moves a loop into a function that runs a given number of its iterations, and leaves a call of the run-time's driver.

Primal values pass through a *state* record, which a checkpoint copies. Tangents pass through an exchange record. A
variable of the loop has one place for the way in and out, so that stretches follow each other as iterations do.
"""

from collections.abc import Iterable, Sequence

from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.edit import remove_unreachable, stop_after, take_incoming
from enzyme_py.ir.function import Block, Function, clone_blocks, erase, substitute
from enzyme_py.ir.ops import Alloca, Instruction, Phi, new_slot
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I8, I64, PTR, VOID, ArrayType, round_up
from enzyme_py.ir.values import Argument, Constant, Int, Role, Symbol, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Linear
from enzyme_py.linear.program import Form, Routine
from enzyme_py.optimise.history.gauges import GAUGES, ending_tests, gauge
from enzyme_py.optimise.history.scope import Site
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name

_HEAD = 8 + 8 * GAUGES


class _Records:
    """A value has a place in one or the other. The state starts with whether the loop goes on, and its gauges."""

    def __init__(self, values: Iterable[Value]) -> None:
        self._offsets, self.state_size, self.exchange_size = dict[Value, int](), _HEAD, 0
        for value in values:
            size = round_up(max(value.type.stride, value.type.count * value.type.scalar.stride), 8)
            if isinstance(value, Linear):
                self._offsets[value], self.exchange_size = self.exchange_size, self.exchange_size + size
            else:
                self._offsets[value], self.state_size = self.state_size, self.state_size + size

    def load(self, build: Builder, records: Sequence[Value], key: Value) -> Value:
        if isinstance(key, Linear):
            return linear.load(build, key.type, Address(TRUE, [records[1]], self._offsets[key]))
        loaded = build.load(key.type, build.offset(records[0], self._offsets[key]), min(8, key.type.align))
        loaded.points_to = key.points_to
        return loaded

    def store(self, build: Builder, records: Sequence[Value], key: Value, value: Value) -> None:
        if isinstance(key, Linear):
            linear.store(build, value, Address(TRUE, [records[1]], self._offsets[key]))
        else:
            build.store(value, build.offset(records[0], self._offsets[key]), min(8, key.type.align))


def used_by(site: Site) -> list[Value]:
    """The values that the loop and its dead ends take from outside, but for its variables' first ones."""
    blocks = site.blocks
    code = (it for block in blocks for it in block.instructions)
    used = (v for it in code for k, v in enumerate(it.operands) if not isinstance(it, Phi) or it.targets[k] in blocks)
    return [
        v
        for v in dict.fromkeys(used)
        if isinstance(v, Argument) or (isinstance(v, Instruction) and v.block not in blocks)
    ]


def _is_private(slot: Value, site: Site) -> bool:
    """A variable of our own that carries nothing from one iteration to the next, such as an exchange record."""
    entry = site.routine.function.entry
    if not (isinstance(slot, Alloca) and slot.block is entry and slot.role in (None, Role.EXCHANGE)) or slot.allocates:
        return False
    others = (user for user in slot.users if user.block not in site.blocks)
    return all(user.block is entry and user.role is None and _initialises(user, slot) for user in others)


def inputs_of_loop(site: Site) -> list[Value]:
    return [value for value in used_by(site) if not _is_private(value, site)]


def unclosed_uses(loop: Loop) -> list[tuple[Instruction, int]]:
    """A dead end after the loop may use a value with no phi."""
    later = reachable([loop.exit], lambda block: (s for s in block.successors if s not in loop.blocks))
    users = dict.fromkeys(user for it in loop.instructions() for user in it.users if user.block in later)
    uses = ((user, k) for user in users for k, value in enumerate(user.operands) if loop.defines(value))
    return [(user, k) for user, k in uses if not isinstance(user, Phi) or user.targets[k] in later]


class Outliner:
    def __init__(self, site: Site, name: str) -> None:
        loop, end = site.loop, Builder(site.routine.function, site.loop.exit)
        self._site, self._loop, self._name, self._blocks = site, loop, name, site.blocks
        self._private, self.inputs = [v for v in used_by(site) if _is_private(v, site)], inputs_of_loop(site)
        uses = ((user, k, user.operands[k]) for user, k in unclosed_uses(loop))
        self._closing = [(user, k, end.phi(value.type, (value, loop.latch))) for user, k, value in uses]
        self._leaving = loop.exit.phis
        self._records = _Records([*self.inputs, *loop.header.phis, *self._leaving])
        self._counting = trip_count(loop, inductions(loop))
        self.twins: dict[Block, Block] = {}

    def stretch(self) -> Routine:
        site, loop, records, parent = self._site, self._loop, self._records, self._site.routine.function
        state, count, exchange = Argument(PTR, "state"), Argument(I64, "count"), Argument(PTR, "exchange")
        exchange.role = Role.EXCHANGE
        function = Function(self._name, VOID, [state, count, exchange], personality=parent.personality)
        function.attributes, build, values = parent.own_target | "noinline", Builder(function), dict[Value, Value]()
        for slot in (slot for slot in self._private if isinstance(slot, Alloca)):
            values[slot] = twin = build.emit(slot.copy())
            twin.role = Role.EXCHANGE if any(isinstance(user, Linear) for user in slot.users) else slot.role
            for user in (user for user in slot.users if user.block not in self._blocks):
                build.emit(user.copy([values.get(v, v) for v in user.operands]))
        values |= {value: records.load(build, (state, exchange), value) for value in self.inputs}
        firsts = [records.load(build, (state, exchange), phi) for phi in loop.header.phis]
        header, latch = self._copy_blocks(function, values)
        build.jump(header)
        for k, test in enumerate(() if self._counting else ending_tests(site.flow, loop), 1):
            twin_test = values[test]
            assert isinstance(twin_test, Instruction)
            with inserting_before(function, twin_test) as before:
                before.store(gauge(before, twin_test), before.offset(state, 8 * k))
        for phi, first in zip(header.phis, firsts, strict=True):
            phi.add_incoming(first, build.block)
        lasts = [(phi, phi.incoming(loop.latch)) for phi in (*loop.header.phis, *self._leaving)]
        end = Builder(function, function.add_block("done"))
        goes_on, _ = stop_after(count, header, Builder(function, latch), build.block, end.block)
        end.store(end.resize(end.phi(goes_on.type, (goes_on, latch)), I8), state)
        for phi, last in lasts:
            end.block.insert(0, closed := linear.phi_like(phi, phi.type, (values.get(last, last), latch)))
            records.store(end, (state, exchange), phi, closed)
        end.ret()
        born = {it.allocates for it in loop.instructions()}
        keeps = site.routine.keeps & born
        return Routine(function, Form.STRETCH, self._name + ".reverse", apart=site.routine.apart, keeps=keeps)

    def _copy_blocks(self, function: Function, values: dict[Value, Value]) -> tuple[Block, Block]:
        self.twins = clone_blocks(self._blocks, values)
        function.blocks += self.twins.values()
        inside = set(function.blocks)
        for phi in (phi for block in self.twins.values() for phi in block.phis):
            for source in [source for source in dict.fromkeys(phi.targets) if source not in inside]:
                take_incoming(phi, source)
        unwinding = (it for block in self._site.dead_ends for it in self.twins[block].instructions)
        erase([it for it in unwinding if intrinsic_name(it.callee) == "stackrestore"])
        return self.twins[self._loop.header], self.twins[self._loop.latch]

    def leave_call(self, functions: Sequence[str], settings: Sequence[Value], writes: Sequence[Access]) -> None:
        """`functions` are the untaped, forward and reverse ones. `writes` are the primal's and the shadows'."""
        function, loop, records = self._site.routine.function, self._loop, self._records
        # A mark of the stack means nothing once the loop's frame has gone, and its arrays with it.
        marks = (it for it in loop.instructions() if intrinsic_name(it.callee) == "stacksave")
        users = reachable(marks, lambda it: it.users if it.type == PTR else ())
        erase([it for it in users if intrinsic_name(it.callee) == "stackrestore"])
        with inserting_before(function, function.entry.instructions[0]) as start:
            state = start.emit(new_slot(ArrayType(records.state_size, I8), "state", 16))
            exchange = start.emit(new_slot(ArrayType(max(8, records.exchange_size), I8), "exchange", 16))
            exchange.role = Role.EXCHANGE
            start.memset(exchange, i64(exchange.element.size))
        build = Builder(function, loop.preheader)
        build.location = loop.preheader.take_terminator().location
        build.memset(state, i64(_HEAD))
        build.store(Int(I8, 1), state)
        for key in (*self.inputs, *loop.header.phis):
            first = key.incoming(loop.preheader) if isinstance(key, Phi) and key.block is loop.header else key
            records.store(build, (state, exchange), key, first)
        addresses = [Symbol(name) if name else zero(PTR) for name in functions]
        count = self._counting.emit(build, *self._counting.operands) if self._counting else i64(0)
        sizes = (count, i64(records.state_size))
        trip = build.call(PTR, builtins.HISTORY + "run_loop", state, *addresses, *sizes, *settings)
        trip.writes = writes[0]
        linear.opaque(build, [trip, exchange], builtins.HISTORY + "reverse_loop").writes = writes[1]
        for user, k, phi in self._closing:
            user.set_operand(k, phi)
        substitute({phi: records.load(build, (state, exchange), phi) for phi in self._leaving})
        build.jump(loop.exit)
        remove_unreachable(function)


def _initialises(user: Instruction, slot: Alloca) -> bool:
    return user.type is VOID and all(v is slot or isinstance(v, Constant) for v in user.operands)
