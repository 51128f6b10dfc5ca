"""Which floats, in registers and in memory, carry a derivative?

A float is varied if it depends on an active input, useful if it reaches an active output, and active if both. An
object in memory is active as a whole. In doubt the answer is "active", which costs only time.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import cache
from typing import NamedTuple

from enzyme_py.analysis.activity.terms import Kind, Term, terms_of
from enzyme_py.analysis.memory.exposure import Exposure, exposure
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import Memory, constant_size
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, MemoryAccess, Store
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.types import FloatType
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules.calls import CallEffect, Does
from enzyme_py.rules.libraries import Operation

_FOREIGN = (Origin.ARGUMENT, Origin.LOADED, Origin.UNKNOWN)


class Transfer(NamedTuple):
    """An instruction reads or writes `size` bytes at `pointer`, into or from `value`."""

    instruction: Instruction
    pointer: Value
    value: Value
    size: int | None


def reads_and_writes(it: Instruction, memory: Memory) -> tuple[list[Transfer], list[Transfer]]:
    if isinstance(it, MemoryAccess):
        size = it.moved.type.size
        reads = [] if isinstance(it, Store) else [Transfer(it, it.address, it, size)]
        return reads, [] if isinstance(it, Load) else [Transfer(it, it.address, it.moved, size)]
    if it in memory.transits and it not in memory.allocations:
        to, source, length = it.operands[0], it.operands[1], constant_size(it.operands[2])
        reads = [Transfer(it, source, it, length)] if memory.calls.of(it).does is Does.COPY else []
        return reads, [Transfer(it, to, it, length)]
    return [], []


def pointees_of(transfer: Transfer, memory: Memory) -> list[Object]:
    """What the pointers that it moves lead to."""
    return (memory.transits.get(transfer.instruction) or memory.register(transfer.value)).pointees()


class Activity:
    def __init__(self, memory: Memory, inside: Collection[str]) -> None:
        """`inside` are the user's symbols that the function needs."""
        self.exposure = cache(lambda variable: exposure(variable.name, memory.book.module, inside))
        self.memory, self.forward, self._feeds = memory, memory.calls.forward, dict[Object, bool]()
        self.flows = {name: Flow(function) for name, function in memory.functions.items()}
        self.live = [memory.functions[name] for name in reachable(list(memory.functions)[:1], self._callees)]
        """The functions that run on some path that returns."""
        self.terms: dict[Instruction, list[Term]] = {}
        self.reads: list[Transfer] = []
        self.writes: list[Transfer] = []
        self.ruled_calls: list[Call] = []
        self.frozen: set[Instruction] = set()
        self._successors: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
        self._sources: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
        self.visible = reachable((o for o in memory.solver.objects if o.duplicated), self._shadowable_pointees)
        """The objects whose shadows the caller can see."""
        for function in self.live:
            for it in self.instructions(function):
                self._connect(it, function)
        seeds: list[Hashable] = list(self.visible)
        self.varied = self.dependents(*seeds)
        self.borrowed: dict[Instruction, list[Object]] = {}
        """The active globals that a load or store through one of the caller's pointers may turn out to touch."""
        while self._lend_globals():
            self.varied = self.dependents(*seeds)
        self.useful = reachable(seeds, lambda node: self._sources.get(node, ()))

    def instructions(self, function: Function) -> Iterator[Instruction]:
        """Those that are not in dead ends."""
        return self.flows[function.name].top.instructions() if self.flows[function.name].returns else iter(())

    def calls(self, function: Function) -> list[Call]:
        return [it for it in self.instructions(function) if isinstance(it, Call)]

    def _callees(self, name: str) -> list[str]:
        return [i.callee for i in self.instructions(self.memory.functions[name]) if i.callee in self.memory.functions]

    def _shadowable_pointees(self, target: Object) -> list[Object]:
        return [o for o in target.pointees() if o.is_own or o.duplicated]

    def is_active(self, node: Hashable) -> bool:
        return node in self.varied and node in self.useful

    def floats(self, value: Value) -> dict[int, FloatType]:
        return {} if isinstance(value, Constant) or not value.type.size else self.memory.layout(value).floats

    def active_floats(self, value: Value) -> dict[int, FloatType]:
        return {offset: type for offset, type in self.floats(value).items() if self.is_active((value, offset))}

    def is_varied(self, value: Value) -> bool:
        return any((value, offset) in self.varied for offset in self.floats(value))

    def is_useful(self, value: Value) -> bool:
        return any((value, offset) in self.useful for offset in self.floats(value))

    def feeds_another(self, target: Object) -> bool:
        """Whether what is read from an object reaches an active output other than the object itself."""
        if target not in self._feeds:
            self._feeds[target] = any(node in self.visible and node is not target for node in self.dependents(target))
        return self._feeds[target]

    def dependents(self, *nodes: Hashable) -> dict[Hashable, None]:
        """All that depends on them, and themselves."""
        return reachable(nodes, lambda node: self._successors.get(node, ()))

    def sources(self, node: Hashable) -> list[Hashable]:
        """What `node` depends on directly."""
        return self._sources.get(node, [])

    def can_carry(self, target: Object) -> bool:
        book = self.memory.book
        if target.origin is Origin.GLOBAL and not target.duplicated:
            return not (target.read_only or target.name in book.declared.inactive or book.options.globals_inactive)
        return target.origin is not Origin.FUNCTION

    def _lend_globals(self) -> bool:
        """Only where their addresses are seen to be kept, since it makes constant data active. Others are tested."""
        known = {variable for variables in self.borrowed.values() for variable in variables}
        varied = (o for o in self.memory.symbols.values() if o in self.varied and o not in known)
        lent = [o for o in varied if not o.duplicated and self.exposure(o) is Exposure.STORED]
        for transfer in (*self.reads, *self.writes) if lent else ():
            it, node, type = transfer.instruction, (transfer.value, 0), transfer.value.type
            targets = self.memory.targets(transfer.pointer)
            is_foreign = any(o.origin in _FOREIGN and not (o.duplicated or o.lent or o.unshared) for o in targets)
            if is_foreign and isinstance(it, (Load, Store)) and isinstance(type, FloatType) and it not in self.frozen:
                for variable in (o for o in lent if any(fact.type == type for fact in o.facts.values())):
                    self.borrowed.setdefault(it, []).append(variable)
                    self._edge(*((variable, node) if isinstance(it, Load) else (node, variable)))
        return any(variable in lent for variables in self.borrowed.values() for variable in variables)

    def _edge(self, source: Hashable, target: Hashable) -> None:
        self._successors[source].append(target)
        self._sources[target].append(source)

    def _nodes(self, value: Value) -> list[Hashable]:
        return [value] if value in self.memory.transits else [(value, offset) for offset in self.floats(value)]

    def _pass(self, source: Value, target: Value) -> None:
        for offset in self.floats(source):
            self._edge((source, offset), (target, offset))

    def _connect(self, it: Instruction, function: Function) -> None:
        memory = self.memory
        effect, (reads, writes) = memory.calls.of(it), reads_and_writes(it, memory)
        self.reads += reads
        self.writes += writes
        if function.is_frozen:
            self.frozen.add(it)
        elif reads or writes:
            for transfer in (*reads, *writes):
                for target in filter(self.can_carry, memory.targets(transfer.pointer)):
                    for node in self._nodes(transfer.value) if self._moves_floats(transfer) else ():
                        self._edge(*((target, node) if transfer in reads else (node, target)))
        elif effect.is_on_registers:
            if it.type.size:
                self.terms[it] = list(terms_of(it, memory))
                for term in (term for term in self.terms[it] if term.kind is not Kind.BROKEN):
                    self._edge(term.source, (it, term.offset))
        elif isinstance(it, Call):
            self._connect_call(it, effect)

    def _connect_call(self, call: Call, effect: CallEffect) -> None:
        memory = self.memory
        if effect.does is Does.RUN and not (callee := memory.functions[call.callee]).is_frozen:
            for argument, parameter in zip(call.arguments, callee.parameters, strict=True):
                self._pass(argument, parameter)
            for block in self.flows[callee.name].returns:
                for result in block.terminator.operands:
                    self._pass(result, call)
        elif effect.operation:
            self._connect_operation(call, effect.operation)
        elif effect.does is Does.RULE:
            self._connect_rule(call)
        elif effect.does is Does.REALLOCATE and effect.entry:
            for old in memory.targets(call.operands[effect.entry.pointer]):
                self._edge(old, memory.allocations[call])

    def _moves_floats(self, transfer: Transfer) -> bool:
        if transfer.value not in self.memory.transits:
            return True
        layout = self.memory.layout(transfer.value)
        return (
            bool(layout.floats) or not (layout.integers or layout.pointers) or any(n >= 4 for _, n in layout.unknown())
        )

    def _connect_operation(self, call: Call, operation: Operation) -> None:
        # What another rank sends is an input here, and what it receives an output.
        for seen in list(self.visible)[: operation.always]:
            self._edge(seen, call)
            self._edge(call, seen)
        # A global becomes an object when it is first asked about, and this may be its only use.
        self.memory.reach(operation.pointers(call, "io"))
        inputs = operation.pointers(call, "rwu")
        for pointer in operation.pointers(call, "s"):
            inputs.remove(pointer)
        for transfers, pointers in ((self.reads, inputs), (self.writes, operation.pointers(call, "w"))):
            for pointer in pointers:
                transfers.append(Transfer(call, pointer, call, None))
                for target in filter(self.can_carry, self.memory.targets(pointer)):
                    self._edge(*((target, call) if transfers is self.reads else (call, target)))

    def _connect_rule(self, call: Call) -> None:
        self.ruled_calls.append(call)
        for argument in call.arguments:
            for node in self._nodes(argument):
                self._edge(node, call)
        for node in self._nodes(call):
            self._edge(call, node)
        for target in self.memory.reach([*call.arguments, call]):
            is_global = target.origin is Origin.GLOBAL and self.can_carry(target)
            has_shadow = target.is_own or target.duplicated or target.lent or is_global
            if has_shadow or target.is_lendable:
                self._edge(target, call)
            if has_shadow:
                self._edge(call, target)
