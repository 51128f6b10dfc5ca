"""The shadows of globals. Each call of a marker has its own, which the root makes and hands to its callees."""

from collections.abc import Mapping

from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import new_slot
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.types import I64, PTR
from enzyme_py.ir.values import Role, Symbol, Value, i64
from enzyme_py.linearize.task import Task


class GlobalShadows:
    """`own` are those of the root's making. The others are the user's, or must last since the caller can find them."""

    def __init__(self, task: Task) -> None:
        facts, self._width = task.facts, task.width
        self._memory, self._module, given = facts.memory, facts.memory.book.module, facts.memory.book.declared.shadows
        self.shadowed = [o for o in facts.shadows.shadowed if o.origin is Origin.GLOBAL]
        found = reachable((t for holder in facts.activity.visible for t in holder.pointees()), Object.pointees)
        self.lasting = {
            o.name: tuple(self._module.fresh_name("enzyme.shadow") for _ in range(self._width))
            for o in self.shadowed
            if o in found and not o.duplicated
        }
        self._given = given
        self.passed = [o.name for o in self.shadowed if o.name not in given and o.name not in self.lasting]
        """Those whose shadows a callee takes as parameters."""

    def named(self, build: Builder) -> dict[str, list[Value]]:
        given = {o.name: self._lanes(build, o.name) for o in self.shadowed if o.name in self._given}
        return given | {name: [self.address(build, name, it) for it in lanes] for name, lanes in self.lasting.items()}

    def _lanes(self, build: Builder, name: str) -> list[Value]:
        """The user's shadow is an array, with an element for each lane."""
        shadow, stride = self._given[name], self._module.variable(name).type.stride
        if self._module.variable(shadow).type.stride < stride * self._width:
            message = f"`{shadow}` is too small to be the shadow of `{name}` in {self._width} lanes"
            raise Refusal(Diagnostic("bad-declaration", message, help="make it an array with an element for each lane"))
        return [build.offset(self.address(build, name, shadow), lane * stride) for lane in range(self._width)]

    def address(self, build: Builder, original: str, name: str) -> Value:
        is_local = self._module.variable(original).thread_local
        return build.call(PTR, "llvm.threadlocal.address.p0", Symbol(name)) if is_local else Symbol(name)

    def make(self, build: Builder, given: Mapping[str, list[Value]]) -> dict[str, list[Value]]:
        """At the root's entry. `given` are the shadows of the globals that are also its arguments."""
        shadows = {**self.named(build), **given}
        ours = [o for o in self.shadowed if not o.duplicated]
        for target in ours:
            variable = self._module.variable(target.name)
            if target.name not in shadows:
                slots = (new_slot(variable.type, "shadow", max(16, variable.alignment)) for _ in range(self._width))
                shadows[target.name] = [build.emit(slot) for slot in slots]
            for shadow in shadows[target.name]:
                build.memset(shadow, i64(variable.type.stride)).role = Role.GLOBAL_ZEROING
        # A pointer with many targets may have left a cell in one that is too small for it.
        cells = [
            (holder, at.start, targets)
            for holder in ours
            for at, targets in holder.cells.items()
            if not at.stride and 0 <= at.start <= self._module.variable(holder.name).type.size - PTR.size
        ]
        # One global's end may be the next one's start. Then the start wins, by coming last.
        for slack in (1, 0):
            for holder, offset, targets in cells:
                for target in (o for o in targets if o in self.shadowed and (slack or len(targets) > 1)):
                    self._link(build, holder, offset, target, slack, shadows)
        return shadows

    def place_in(self, build: Builder, variable: Object, pointer: Value, slack: int = 0) -> tuple[Value, Value]:
        """Whether the pointer leads into the global, and how far."""
        start = self.address(build, variable.name, variable.name)
        distance = build.binary("sub", build.resize(pointer, I64), build.resize(start, I64))
        return build.compare("ult", distance, self._module.variable(variable.name).type.stride + slack), distance

    def _link(
        self,
        build: Builder,
        holder: Object,
        offset: int,
        target: Object,
        slack: int,
        shadows: Mapping[str, list[Value]],
    ) -> None:
        """If a global points into `target` now, or with `slack` to its end, its shadow must point into the target's."""
        pointer = build.load(I64, build.offset(self.address(build, holder.name, holder.name), offset), 1)
        pointer.role = Role.PRIMAL_LOAD
        is_inside, distance = self.place_in(build, target, pointer, slack)
        for own, theirs in zip(shadows[holder.name], shadows[target.name], strict=True):
            place = build.offset(own, offset)
            build.store(build.select(is_inside, build.offset(theirs, distance), build.load(PTR, place, 1)), place, 1)
