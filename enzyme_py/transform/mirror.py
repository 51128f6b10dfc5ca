"""Shadow pointers. Each is computed as its primal is, from the shadows of the primal's operands."""

from __future__ import annotations

from collections.abc import Callable

from enzyme_py.analysis.graph import Origin
from enzyme_py.analysis.integers import address_terms, base_pointer
from enzyme_py.analysis.moves import moves_of
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.module import rename_symbols, symbols_in
from enzyme_py.ir.types import I1, I8, I64, PTR, ArrayType
from enzyme_py.ir.values import Block, Constant, Function, Instruction, Symbol, Value, zero
from enzyme_py.rules import builtins
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address


class Insertions:
    """Collects new instructions around the old ones, and splices them all in at the end."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._before: dict[Instruction, Block] = {}
        self._after: dict[Instruction, Block] = {}
        self._starts: dict[Block, Block] = {}
        self._phis: list[Instruction] = []

    def _builder(self, pending: Block, at: Instruction | None) -> Builder:
        build = Builder(self.function, pending)
        build.location = at.location if at else None
        return build

    def before(self, it: Instruction) -> Builder:
        return self._builder(self._before.setdefault(it, Block()), it)

    def at_start(self, block: Block) -> Builder:
        return self._builder(self._starts.setdefault(block, Block()), None)

    def at_entry(self) -> Builder:
        return self.at_start(self.function.entry)

    def after(self, value: Value) -> Builder:
        if not isinstance(value, Instruction):
            return self.at_entry()
        if value.op in ("phi", "invoke"):
            block = value.block if value.op == "phi" else value.targets[0]
            return self._builder(self._starts.setdefault(block, Block()), value)
        return self._builder(self._after.setdefault(value, Block()), value)

    def phi(self, phi: Instruction, beside: Instruction) -> Instruction:
        phi.block, phi.targets = beside.block, list(beside.targets)
        self._phis.append(phi)
        return phi

    def splice(self) -> None:
        for block in self.function.blocks:
            old, block.instructions = block.instructions, []
            start = next(k for k, it in enumerate(old) if it.op not in ("phi", "landingpad"))
            for k, it in enumerate(old):
                groups = [self._starts.get(block) if k == start else None, self._before.get(it)]
                new = [i for group in groups if group for i in group.instructions]
                block.insert(
                    len(block.instructions), *new, it, *(self._after[it].instructions if it in self._after else ())
                )
        for phi in self._phis:
            phi.block.insert(0, phi)


class Mirror:
    """Builds shadows on demand. `sources` holds those that others have built: of parameters, allocations and calls."""

    def __init__(self, context: Context, insertions: Insertions, load: Callable[[Instruction], list[Value]]) -> None:
        self._context, self._insertions, self._load = context, insertions, load
        self._width = context.mode.width
        self.sources: dict[Value, list[Value]] = {}
        self._flags: dict[Value, Value] = {}
        self._unfilled: list[Callable[[], None]] = []
        self._flow = context.activity.flows[insertions.function.name]

    def of(self, value: Value) -> list[Value]:
        """The shadows of a value, one for each lane. What points to nothing active is its own shadow."""
        if value not in self.sources:
            # Long chains of addresses are built from their far end, which keeps the recursion shallow.
            chain = [value]
            while (
                isinstance(last := chain[-1], Instruction) and last.op == "getelementptr" and last not in self.sources
            ):
                chain.append(last.operands[0])
            for link in reversed(chain):
                if link not in self.sources:
                    self.sources[link] = (
                        self._build(link) if self._context.shadows.needs_shadow(link) else [link] * self._width
                    )
        return self.sources[value]

    def words(self, value: Value, like: Value) -> list[Value]:
        """The shadows of `value` where it flows into the register `like`."""
        return (
            self.stored(value)
            if like.type != PTR and self._context.memory.layout(like).shared_words
            else self.of(value)
        )

    def stored(self, value: Value) -> list[Value]:
        """The shadows of a word that may be a float: zero, unless it is a pointer to active memory."""
        if not self._context.shadows.needs_shadow(value):
            return [zero(value.type)] * self._width
        shadows = self.of(value)
        if value.type != PTR or isinstance(value, Constant):
            return shadows
        build = self._insertions.after(value)
        return [build.select(build.compare("eq", shadow, value), zero(PTR), shadow) for shadow in shadows]

    def or_primal(self, value: Value, shadows: list[Value]) -> list[Value]:
        """In memory of ours, a zero shadow also stands for "constant"."""
        build = self._insertions.after(value)
        return [build.select(build.compare("eq", shadow, zero(shadow.type)), value, shadow) for shadow in shadows]

    def finish(self) -> None:
        while self._unfilled:
            self._unfilled.pop()()
        for value, shadows in self.sources.items():
            self._context.primals.update((shadow, value) for shadow in shadows if shadow is not value)

    def _build(self, value: Value) -> list[Value]:
        if isinstance(value, Constant):
            names = [
                n for n in symbols_in(value.text) if self._context.memory.symbol(n) in self._context.shadows.shadowed
            ]
            renames = [{n: self._global(n)[lane].name for n in names} for lane in range(self._width)]
            if isinstance(value, Symbol):
                return [Symbol(rename[value.name]) for rename in renames]
            return [Constant(value.type, rename_symbols(value.text, rename)) for rename in renames]
        if not isinstance(value, Instruction):
            return [value] * self._width
        if value.op in ("load", "atomicrmw", "cmpxchg"):
            return self._load(value)
        if value.callee.startswith(builtins.TANGENT):
            return self.of(value.operands[1])
        if value.op == "phi":
            return [self._phi(value, lambda v, k=k: self.words(v, value)[k]) for k in range(self._count(value))]  # type: ignore[misc]
        if value.op == "getelementptr" and (spread := self._context.spread(value)) > 1:
            return [self._spread_address(value, spread)]
        if value.op == "getelementptr":
            return self._repeat(value, [value.operands[0]])
        if (moves := moves_of(value)) is not None:
            shadows = self._repeat(value, [move.source for move in moves])
            is_made = value.type == PTR and value.op not in ("select", "freeze")
            return self.or_primal(value, shadows) if is_made else shadows
        return self._displaced(value)

    def _count(self, value: Value) -> int:
        return self._width // self._context.spread(value)

    def _spread_address(self, address: Instruction, spread: int) -> Value:
        assert address.element
        (shadow,), build = self.of(address.operands[0]), self._insertions.after(address)
        constant, terms = address_terms(address.element, address.operands[1:])
        for index, scale in terms:
            shadow = build.index(ArrayType(scale * spread, I8), shadow, index)
        return build.offset(shadow, constant * spread)

    def _global(self, name: str) -> list[Symbol]:
        context = self._context
        name = context.module.resolve_alias(name)
        if given := context.book.declared.shadows.get(name):
            return [Symbol(given)] * self._width
        if name not in context.global_shadows:
            variable = context.module.variable(name)
            kind = "thread_local global" if variable.thread_local else "global"
            definition = f"internal {kind} {variable.type} zeroinitializer, align {max(16, variable.alignment)}"
            context.global_shadows[name] = [
                context.module.add_global(context.module.fresh_name("enzyme.shadow"), definition)
                for _ in range(self._width)
            ]
            for at, targets in context.memory.symbol(name).cells.items():
                for target in (o for o in targets if o.origin is Origin.GLOBAL and o in context.shadows.shadowed):
                    if not at.stride:
                        context.global_links.append((name, at.start, target.name, self._global(target.name)))
        return context.global_shadows[name]

    def _phi(self, phi: Instruction, incoming: Callable[[Value], Value], is_flag: bool = False) -> Instruction:
        twin = self._insertions.phi(Instruction("phi", I1 if is_flag else phi.type), phi)
        self._unfilled.append(lambda: twin.operands.extend([incoming(value) for value in phi.operands]))
        return twin

    def _repeat(self, it: Instruction, carriers: list[Value]) -> list[Value]:
        lanes = [self.words(v, it) if v in carriers else [v] * self._width for v in it.operands]
        build, shadows = self._insertions.after(it), list[Value]()
        for lane in range(self._count(it)):
            twin = build.emit(it.copy())
            twin.operands, twin.metadata = [operand[lane] for operand in lanes], {}
            twin.flags = "inbounds" if "inbounds" in it.flags else ""
            shadows.append(twin)
        return shadows

    def _displaced(self, it: Instruction) -> list[Value]:
        """For arithmetic on an address: a shadow keeps its distance from its primal."""
        carriers = [v for v in it.operands if self._context.shadows.needs_shadow(v)][: 1 if it.op != "add" else 2]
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
                    result = build.binary("add", result, build.binary("sub", shadow[lane], carrier))
            results.append(result)
        return results

    def is_active(self, pointer: Value) -> Value:
        """Whether, at run time, the pointer has a shadow."""
        shadows, pointer = self._context.shadows, base_pointer(pointer)
        if not shadows.needs_shadow(pointer):
            return FALSE
        if not shadows.may_be_constant(pointer, self._context.mode.runtime_activity):
            return TRUE
        if pointer not in self._flags:
            self._flags[pointer] = self._flag(pointer)
        return self._flags[pointer]

    def _flag(self, pointer: Value) -> Value:
        if isinstance(pointer, Instruction) and pointer.callee.startswith(builtins.TANGENT):
            return self.is_active(pointer.operands[1])
        if isinstance(pointer, Instruction) and pointer.op == "phi":
            if (only := self._only_base(pointer)) is not None:
                return self.is_active(only)
            return self._phi(pointer, self.is_active, is_flag=True)
        if isinstance(pointer, Instruction) and pointer.op == "select":
            arms = [self.is_active(arm) for arm in pointer.operands[1:]]
            return self._insertions.after(pointer).select(pointer.operands[0], *arms)
        shadow = self.of(pointer)[0]
        objects = self._context.memory.targets(pointer)
        self._context.compared_arguments.update(o for o in objects if o.origin is Origin.ARGUMENT and o.duplicated)
        test = self._insertions.after(pointer).compare("ne", shadow, pointer)
        self._context.activity_tests.add(test)
        return test

    def _only_base(self, phi: Instruction) -> Value | None:
        """The one pointer that a phi always derives from. Its flag is then invariant in the phi's loop."""
        bases, seen, pending = list[Value](), set[Value](), list[Value]([phi])
        while pending:
            value = pending.pop()
            if value not in seen:
                seen.add(value)
                if isinstance(value, Instruction) and value.op in ("phi", "getelementptr"):
                    pending += value.operands if value.op == "phi" else value.operands[:1]
                else:
                    bases.append(value)
        if len(bases) != 1 or not isinstance(base := bases[0], Instruction):
            return bases[0] if len(bases) == 1 else None
        # The phi must have taken the base in the current iteration of each loop that computes it.
        loop = self._flow.loop_of.get(base.block)
        blocks = [v.block for v in seen if isinstance(v, Instruction) and v.op == "phi"]
        return base if loop and all(b in loop.blocks and b is not loop.header for b in blocks) else None

    def address(self, pointer: Value, align: int) -> Address:
        """Constant offsets are kept apart from the base, which leaves the tape fewer pointers to choose from."""
        base, offset = pointer, 0
        while isinstance(base, Instruction) and base.op == "getelementptr" and base.element:
            constant, terms = address_terms(base.element, base.operands[1:])
            if terms:
                break
            base, offset = base.operands[0], offset + constant
        objects = [o for o in self._context.memory.targets(pointer) if o in self._context.shadows.shadowed]
        spread = self._context.spread(pointer)
        return Address(self.is_active(base), self.of(base), offset * spread, align, objects, spread)
