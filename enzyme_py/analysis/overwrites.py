"""Which writes can change the bytes that a load has read?

In doubt the answer is "this one can". That costs memory; the opposite mistake gives a wrong gradient. Two objects of
the caller's may be the same memory under two names, unless a test at run time has shown otherwise.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from enzyme_py.analysis.activity import reads_and_writes
from enzyme_py.analysis.bytes import Offsets
from enzyme_py.analysis.evidence import tbaa_name
from enzyme_py.analysis.graph import Object, Origin
from enzyme_py.analysis.shadows import Shadows
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.values import Constant, Instruction, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import operation_of

_ANYWHERE = Offsets(0, 1)


@dataclass(frozen=True)
class Access:
    places: tuple[tuple[Object, Offsets], ...]
    size: int | None = None
    scalar: str = ""
    """The C type that TBAA says is accessed."""
    shadow: bool = False
    """Whether it is the shadows of these places that are accessed."""

    @property
    def objects(self) -> list[Object]:
        return [target for target, _ in self.places]


@dataclass
class Overwrites:
    shadows: Shadows
    reads: dict[Instruction, Access] = field(default_factory=dict)
    writes: dict[Instruction, Access] = field(default_factory=dict)
    separate: set[frozenset[Object]] = field(default_factory=set)
    """Pairs of objects that are known not to overlap."""

    def __post_init__(self) -> None:
        memory = self.shadows.memory
        for function in memory.functions.values():
            for it in function.instructions():
                self._record(it)
        direct = {
            n: {o for i in f.instructions() if i in self.writes for o in self.writes[i].objects}
            for n, f in memory.functions.items()
        }
        callees = {n: [i.callee for i in f.instructions() if i.callee in direct] for n, f in memory.functions.items()}
        order = {target: k for k, target in enumerate(memory.solver.objects)}
        for function in memory.functions.values():
            for call in function.instructions():
                if call.callee in direct:
                    written = {o for name in reachable([call.callee], callees.__getitem__) for o in direct[name]}
                    self.writes[call] = self._whole(dict.fromkeys(sorted(written, key=order.__getitem__)))

    def access(self, it: Instruction, pointer: Value, size: int | None, shadow: bool = False) -> Access:
        memory = self.shadows.memory
        places = memory.places(it, pointer) or {memory.world: _ANYWHERE}
        scalar = "" if shadow else tbaa_name(it.metadata.get("tbaa"))
        return Access(tuple((o, at.reduced) for o, at in places.items()), size, scalar, shadow)

    def _whole(self, objects: Mapping[Object, object]) -> Access:
        return Access(tuple((target, _ANYWHERE) for target in objects if not target.read_only))

    def anywhere(self, pointers: Iterable[Value]) -> Access:
        """To any byte of the objects that these pointers point into."""
        memory = self.shadows.memory
        places = (memory.targets(p) or [memory.world] * (not isinstance(p, Constant)) for p in pointers)
        return self._whole({target: None for targets in places for target in targets})

    def _record(self, it: Instruction) -> None:
        memory = self.shadows.memory
        reads, writes = reads_and_writes(it, memory)
        for transfers, table in ((reads, self.reads), (writes, self.writes)):
            for transfer in transfers:
                table[it] = self.access(it, transfer.pointer, transfer.size)
        if not it.is_call or writes or it.callee in memory.functions or memory.book.formula(it):
            return
        effect = memory.book.effect(it)
        if operation := operation_of(it.callee):
            self.reads[it] = self.anywhere(operation.pointers(it, "rwuio"))
            self.writes[it] = self.anywhere(operation.pointers(it, "wuo"))
        elif it in self.shadows.frees:
            if it.callee != builtins.DEFER:
                self.writes[it] = self._whole(
                    {o: None for o in memory.targets(self.shadows.frees[it]) if o.origin is not Origin.STACK}
                )
        elif effect and effect.writes_from != 0:
            if written := effect.written(len(it.arguments)):
                self.writes[it] = self._whole(memory.reach([it.operands[k] for k in written]))
        elif it.callee.startswith("llvm.stackrestore"):
            self.writes[it] = self._whole(
                {o: None for site, o in memory.allocations.items() if site.op == "alloca" and site.operands}
            )
        elif it.callee.startswith("llvm."):
            if not it.type.size and not it.callee.startswith("llvm.prefetch"):
                self.writes[it] = self._whole(memory.reach(it.arguments))
        elif not it.callee.startswith("enzyme.") and "memory(none)" not in it.details.attributes:
            self.writes[it] = self._whole({**memory.reach(it.arguments), memory.world: None})

    def may_be_same(self, one: Object, other: Object) -> bool:
        """Whether two different objects may be the same memory."""
        if one.read_only or other.read_only or one.unshared or other.unshared:
            return False
        if one.is_own or other.is_own:
            own, rest = (one, other) if one.is_own else (other, one)
            return rest.origin is Origin.UNKNOWN and own in self.shadows.escaped
        return not (one.origin is other.origin is Origin.GLOBAL) and frozenset((one, other)) not in self.separate

    def conflicts(self, read: Access, write: Access) -> Iterator[tuple[Object, Object]]:
        """The pairs of objects through which the two accesses may meet."""
        # Memory may be reused for another type, so types tell apart only what has different names.
        same_type = not (read.scalar and write.scalar) or read.scalar == write.scalar
        for one, here in read.places if read.shadow == write.shadow else ():
            for other, there in write.places:
                if (
                    here.overlaps(read.size, there, write.size)
                    if one is other
                    else same_type and self.may_be_same(one, other)
                ):
                    yield one, other
