"""Shadow pointers. Each is computed as its primal is, from the shadows of the primal's operands."""

from collections.abc import Callable
from functools import partial

from enzyme_py.analysis.integers import address_terms, base_pointer
from enzyme_py.analysis.memory.containers import gives_characters
from enzyme_py.analysis.memory.moves import moves_of
from enzyme_py.ir.builder import FALSE, TRUE, Insertions
from enzyme_py.ir.module import symbols_in
from enzyme_py.ir.ops import Instruction, MemoryAccess, Offset, Phi, Select
from enzyme_py.ir.storage import Origin, Storage
from enzyme_py.ir.types import I1, I8, I64, PTR, ArrayType, Type
from enzyme_py.ir.values import Aggregate, Constant, Role, Symbol, Value, zero
from enzyme_py.linear.ops import Address
from enzyme_py.linearize.loans import Borrower
from enzyme_py.linearize.task import Task
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does


class Mirror:
    """Builds shadows on demand. `sources` holds those that others have built: of parameters, allocations and calls."""

    def __init__(self, task: Task, insertions: Insertions, load: Callable[[Instruction], list[Value]]) -> None:
        self._task, self._facts, self._width = task, task.facts, task.width
        self._insertions, self._load = insertions, load
        self.borrower = Borrower(task, insertions)
        self.globals: dict[str, list[Value]] = {}
        self.compared: set[Storage] = set()
        """The arguments that are told from constants by comparing them with their shadows."""
        self.sources: dict[Value, list[Value]] = {}
        self._flags: dict[Value, Value] = {}
        self._unfilled: list[tuple[Phi, Phi, Callable[[Value], Value]]] = []
        self._flow = task.facts.activity.flows[insertions.function.name]

    def of(self, value: Value) -> list[Value]:
        """The shadows of a value, one for each lane. What points to nothing active is its own shadow."""
        if value not in self.sources:
            # Long chains of addresses are built from their far end, which keeps the recursion shallow.
            chain = [value]
            while isinstance(last := chain[-1], Offset) and last not in self.sources:
                chain.append(last.base)
            for link in reversed(chain):
                if link not in self.sources:
                    shadows = self._build(link) if self._facts.shadows.needs_shadow(link) else [link] * self._width
                    self.sources[link] = self.borrower.lend(link, shadows)
        return self.sources[value]

    def words(self, value: Value, like: Value) -> list[Value]:
        """The shadows of `value` where it flows into the register `like`."""
        return (
            self.stored(value) if like.type != PTR and self._facts.memory.layout(like).shared_words else self.of(value)
        )

    def stored(self, value: Value) -> list[Value]:
        """The shadows of a word that may be a float: zero, unless it is a pointer to active memory."""
        if not self._facts.shadows.needs_shadow(value):
            return [zero(value.type)] * self._width
        shadows = self.of(value)
        is_number = value.type == I64 and not self._facts.memory.layout(value).shared_words
        if not (value.type == PTR or is_number) or isinstance(value, Constant):
            return shadows
        build = self._insertions.after(value)
        return [build.select(build.compare("eq", shadow, value), zero(value.type), shadow) for shadow in shadows]

    def or_primal(self, value: Value, shadows: list[Value]) -> list[Value]:
        """In memory of ours, a zero shadow also stands for "constant"."""
        build = self._insertions.after(value)
        return [build.select(build.compare("eq", shadow, zero(shadow.type)), value, shadow) for shadow in shadows]

    def finish(self) -> None:
        while self._unfilled:
            twin, phi, incoming = self._unfilled.pop()
            twin.operands = [incoming(value) for value in phi.operands]
        for value, shadows in self.sources.items():
            made = (shadow for shadow in shadows if shadow is not value and not isinstance(value, Constant))
            for shadow in (shadow for shadow in made if not shadow.mirrors):
                shadow.mirrors = value

    def _build(self, value: Value) -> list[Value]:
        if isinstance(value, Constant):
            return self._of_constant(value)
        if not isinstance(value, Instruction) or gives_characters(value):
            return [value] * self._width
        if isinstance(value, MemoryAccess):
            return self._load(value) if self._facts.shadows.needs_shadow(value.address) else [value] * self._width
        if self._facts.memory.calls.of(value).does is Does.TANGENT:
            return self.of(value.operands[1])
        if intrinsic_name(value.callee) == "threadlocal.address":
            return self.of(value.operands[0])
        if isinstance(value, Phi):
            return [self._phi(value, value.type, partial(self._lane, value, k)) for k in range(self._count(value))]
        if isinstance(value, Offset) and (spread := self._task.spread(value)) > 1:
            return [self._spread_address(value, spread)]
        if isinstance(value, Offset):
            return self._repeat(value, [value.base])
        if (moves := moves_of(value)) is not None:
            shadows = self._repeat(value, [move.source for move in moves])
            is_made = value.type == PTR and value.op not in ("select", "freeze")
            return self.or_primal(value, shadows) if is_made else shadows
        return self._displaced(value)

    def _of_constant(self, constant: Constant) -> list[Value]:
        if isinstance(constant, Symbol):
            return self.globals[self._facts.memory.symbol(constant.name).name]
        build = self._insertions.at_entry()
        if isinstance(constant, Aggregate):
            return [build.pack(constant.type, lane) for lane in zip(*map(self.of, constant.elements), strict=True)]
        start = next(
            symbol for name in symbols_in(constant.text) if self._facts.shadows.needs_shadow(symbol := Symbol(name))
        )
        distance = build.binary("sub", build.resize(constant, I64), build.resize(start, I64))
        shadows = (build.offset(shadow, distance) for shadow in self.of(start))
        return [shadow if constant.type == PTR else build.resize(shadow, I64) for shadow in shadows]

    def _lane(self, like: Value, lane: int, value: Value) -> Value:
        return self.words(value, like)[lane]

    def _count(self, value: Value) -> int:
        return self._width // self._task.spread(value)

    def _spread_address(self, address: Offset, spread: int) -> Value:
        (shadow,), build = self.of(address.base), self._insertions.after(address)
        constant, terms = address_terms(address.element, address.operands[1:])
        for index, scale in terms:
            shadow = build.index(ArrayType(scale * spread, I8), shadow, index)
        return build.offset(shadow, constant * spread)

    def _phi(self, phi: Phi, type: Type, incoming: Callable[[Value], Value]) -> Phi:
        twin = self._insertions.phi(Phi("phi", type), phi)
        self._unfilled.append((twin, phi, incoming))
        return twin

    def _repeat(self, it: Instruction, carriers: list[Value]) -> list[Value]:
        lanes = [self.words(v, it) if v in carriers else [v] * self._width for v in it.operands]
        build, shadows = self._insertions.after(it), list[Value]()
        for lane in range(self._count(it)):
            twin = build.emit(it.imitation(operand[lane] for operand in lanes))
            twin.flags = ("inbounds",) if "inbounds" in it.flags else ()
            shadows.append(twin)
        return shadows

    def _displaced(self, it: Instruction) -> list[Value]:
        """For arithmetic on an address: a shadow keeps its distance from its primal. A number's may be zero."""
        carriers = [v for v in it.operands if self._facts.shadows.needs_shadow(v)][: 1 if it.op != "add" else 2]
        shadows = [self.of(carrier) for carrier in carriers]
        build, type = self._insertions.after(it), I64 if it.type == PTR else it.type
        results: list[Value] = []
        for lane in range(self._width):
            result: Value = it
            for carrier, shadow in zip(carriers, shadows, strict=True):
                if it.type == PTR:
                    result = build.offset(
                        shadow[lane], build.binary("sub", build.resize(it, type), build.resize(carrier, type))
                    )
                else:
                    distance = build.binary("sub", shadow[lane], carrier)
                    is_number = build.compare("eq", shadow[lane], zero(type))
                    result = build.binary("add", result, build.select(is_number, zero(type), distance))
            if it.type != PTR and self._facts.memory.layout(it).shared_words:
                result = build.select(build.compare("eq", result, it), zero(type), result)
            results.append(result)
        return results

    def is_active(self, pointer: Value) -> Value:
        """Whether, at run time, the pointer has a shadow."""
        shadows, pointer = self._facts.shadows, base_pointer(pointer)
        if not shadows.needs_shadow(pointer):
            return FALSE
        if not shadows.may_be_constant(pointer, self._task.runtime_activity):
            return TRUE
        if pointer not in self._flags:
            self._flags[pointer] = self._flag(pointer)
        return self._flags[pointer]

    def _flag(self, pointer: Value) -> Value:
        if isinstance(pointer, Instruction) and self._facts.memory.calls.of(pointer).does is Does.TANGENT:
            return self.is_active(pointer.operands[1])
        if isinstance(pointer, Phi):
            if (only := self._only_base(pointer)) is not None:
                return self.is_active(only)
            return self._phi(pointer, I1, self.is_active)
        if isinstance(pointer, Select):
            arms = self.is_active(pointer.then), self.is_active(pointer.otherwise)
            return self._insertions.after(pointer).select(pointer.condition, *arms)
        shadow = self.of(pointer)[0]
        self.compared.update(o for o in pointer.points_to if o.origin is Origin.ARGUMENT and o.duplicated)
        test = self._insertions.after(pointer).compare("ne", shadow, pointer)
        test.role = Role.ACTIVITY_TEST
        return test

    def steady_base(self, pointer: Value) -> Value:
        """What a pointer is stepped on from."""
        base = base_pointer(pointer)
        return (self._only_base(base) if isinstance(base, Phi) else None) or base

    def _only_base(self, phi: Instruction) -> Value | None:
        """The one pointer that a phi always derives from. Its flag is then invariant in the phi's loop."""
        bases, seen, pending = list[Value](), set[Value](), list[Value]([phi])
        while pending:
            value = pending.pop()
            if value not in seen:
                seen.add(value)
                if isinstance(value, (Phi, Offset)):
                    pending += value.operands if isinstance(value, Phi) else value.operands[:1]
                else:
                    bases.append(value)
        if len(bases) != 1 or not isinstance(base := bases[0], Instruction):
            return bases[0] if len(bases) == 1 else None
        # The phi must have taken the base in the current iteration of each loop that computes it.
        loop = self._flow.loop_of.get(base.block)
        blocks = [v.block for v in seen if isinstance(v, Phi)]
        return base if loop and all(b in loop.blocks and b is not loop.header for b in blocks) else None

    def address(self, pointer: Value, align: int) -> Address:
        """Constant offsets are kept apart from the base, which leaves the tape fewer pointers to choose from."""
        base, offset = pointer, 0
        while isinstance(base, Offset):
            constant, terms = address_terms(base.element, base.operands[1:])
            if terms:
                break
            base, offset = base.base, offset + constant
        facts = self._facts
        objects = [facts.storage[o] for o in facts.memory.targets(pointer) if o in facts.shadows.shadowed]
        spread = self._task.spread(pointer)
        return Address(self.is_active(base), self.of(base), offset * spread, align, objects, spread)
