"""Which pointer was an address stepped on from, and is that the caller's memory or the function's own?

The answer must be exact. An address alone cannot tell: the caller may free a block between the halves, and the second
run may then allocate one in its place.
"""

from collections.abc import Callable, Iterable, Sequence

from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.ops import Alloca, Instruction, Offset, Phi, Select
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Argument, Constant, Role, Value, is_null, is_undefined, zero
from enzyme_py.optimise.history.scope import CallGraph, Obstacle

_UNKNOWN = "nothing says which memory this uses"
_MIXED = "this follows a stored pointer to the caller's memory at some times, and to the function's own at others"


def is_callers(target: Storage) -> bool:
    """Whether it may change between the halves."""
    return not (target.is_own or target.read_only)


def _sources(pointer: Value) -> Sequence[Value]:
    if isinstance(pointer, Offset):
        return [pointer.base]
    if isinstance(pointer, Select):
        return [pointer.then, pointer.otherwise]
    return pointer.operands if isinstance(pointer, Instruction) and pointer.op in ("phi", "freeze") else ()


class Origins:
    """Collects, for each function, the origins that may lead to the caller's memory."""

    def __init__(self, graph: CallGraph) -> None:
        self._graph = graph
        self.found: dict[str, dict[Value, None]] = {name: {} for name in graph.routines}
        self.mixed: dict[str, list[int]] = {name: [] for name in graph.routines}
        """The numbers of the parameters that may also lead to ours, so that each call must say which they do."""

    def add(self, pointer: Value, access: Access | None, at: Instruction) -> bool:
        """Whether the pointer has any such origin."""
        if access and not any(map(is_callers, access.objects)):
            return False
        sources = reachable([pointer], _sources)
        if any(isinstance(value, Offset) and is_null(value.base) and value.points_to for value in sources):
            raise Obstacle(at, _UNKNOWN)
        origins = [value for value in sources if not _sources(value) and self._leads_to_caller(value, access, at)]
        self.found[self._graph.home[at]] |= dict.fromkeys(origins)
        return bool(origins)

    def _leads_to_caller(self, origin: Value, access: Access | None, at: Instruction) -> bool:
        if isinstance(origin, Constant):
            return not is_undefined(origin) and not is_null(origin)
        if origin in self._graph.roots[0].function.parameters:
            return True
        if isinstance(origin, Alloca) or origin.role in (Role.FRESH_SHADOW, Role.EXCHANGE, Role.GLOBAL_SHADOW):
            return False
        objects = list((origin.mirrors or origin).points_to) or (access.objects if access else [])
        if not objects or any(target.origin is Origin.UNKNOWN for target in objects):
            raise Obstacle(at, _UNKNOWN)
        if not any(map(is_callers, objects)):
            return False
        # A global's shadow is ours, if it has one.
        is_shadow = origin.mirrors is not None or (access is not None and access.shadow)
        if any(o.is_own or (is_shadow and o.origin is Origin.GLOBAL and is_callers(o)) for o in objects):
            self._ask_callers(origin, at)
        return True

    def _ask_callers(self, origin: Value, at: Instruction) -> None:
        name = self._graph.home[at]
        if not (isinstance(origin, Argument) and self._graph.callers[name]):
            raise Obstacle(at, _MIXED)
        if (number := self._graph.routines[name].function.parameters.index(origin)) not in self.mixed[name]:
            self.mixed[name].append(number)
            for call in self._graph.callers[name]:
                self.add(call.operands[number], None, call)


def steady(pointer: Value, flow: Flow) -> Value:
    """The pointer without its offsets, and without the steps that loops add to it."""
    while True:
        loop = flow.loop_of.get(pointer.block) if isinstance(pointer, Phi) else None
        if isinstance(pointer, Offset):
            pointer = pointer.base
        elif isinstance(pointer, Phi) and loop and loop.parent and pointer in inductions(loop):
            pointer = pointer.incoming(loop.preheader)
        else:
            return pointer


class Twins:
    """Pointers that go the same way as the program's, from other origins. With a `flow`, they are not stepped on."""

    def __init__(
        self,
        insertions: Insertions,
        origins: Iterable[Value],
        start: Callable[[Value], Value],
        flow: Flow | None = None,
    ) -> None:
        self._insertions, self._start, self._flow, self._origins = insertions, start, flow, set(origins)
        # A constant does not know its users.
        code = (it for it in insertions.function.instructions() if not self._origins.isdisjoint(_sources(it)))
        self._changed = self._origins.union(
            reachable(list[Value](code), lambda v: (user for user in v.users if v in _sources(user)))
        )
        self._known: dict[Value, Value] = {}
        self._unfilled: list[tuple[Phi, Phi]] = []

    def of(self, pointer: Value) -> Value:
        pointer = steady(pointer, self._flow) if self._flow else pointer
        if pointer not in self._changed:
            return zero(PTR) if self._flow else pointer
        # Long chains of addresses are built from their far end, which keeps the recursion shallow.
        chain = [pointer]
        while isinstance(last := chain[-1], Offset) and last not in self._known:
            chain.append(last.base)
        for link in (link for link in reversed(chain) if link not in self._known):
            self._known[link] = self._build(link)
        return self._known[pointer]

    def finish(self) -> None:
        while self._unfilled:
            twin, phi = self._unfilled.pop()
            twin.operands = [self.of(value) for value in phi.operands]

    def _build(self, pointer: Value) -> Value:
        if pointer in self._origins:
            return self._start(pointer)
        assert isinstance(pointer, Instruction)
        if isinstance(pointer, Phi):
            self._unfilled.append((phi := self._insertions.phi(Phi("phi", PTR), pointer), pointer))
            twin: Instruction = phi
        else:
            sources = _sources(pointer)
            twin = pointer.imitation([self.of(v) if v in sources else v for v in pointer.operands])
            self._insertions.after(pointer).emit(twin)
        if not self._flow:
            twin.points_to, twin.role = pointer.points_to, pointer.role
        return twin
