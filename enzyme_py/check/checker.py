"""Puts a check in front of each derivative that a marker calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from enzyme_py.check.site import PREFIX, describe_site, shadow_room
from enzyme_py.check.tracing import Tracer
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.transfer import adopt, kept_apart
from enzyme_py.ir.types import I8, PTR, VOID, StructType
from enzyme_py.ir.values import Argument, Int, Symbol, Value
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import Marker
from enzyme_py.markers.thunk import Thunk
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook


@dataclass(frozen=True)
class _Checked:
    site: Site
    thunk: Thunk
    packed: StructType
    """The arguments of the derivative."""
    primals: list[int]
    """The field of each of the thunk's parameters."""
    room: dict[int, int]
    start: str
    """The function that takes the packed arguments and runs the check."""
    derivative: str


class Checker:
    """Changes nothing unless the options ask for checks."""

    def __init__(self, book: Rulebook, add: Callable[[Function], None]) -> None:
        self._book, self._module, self._add = book, book.module, add
        self._checked: list[_Checked] = []

    @property
    def entries(self) -> list[str]:
        """The generated functions that only the run-time part calls."""
        return [checked.derivative for checked in self._checked]

    def wrap(self, site: Site, derivative: Derivative) -> Derivative:
        """Both halves of a split derivative are checked at the first, while the inputs are as they were."""
        is_checked = site.marker in (Marker.AUTODIFF, Marker.FWDDIFF, Marker.AUGMENTFWD) and not site.partner
        if not (self._book.options.check and is_checked):
            return derivative
        module, thunk, width = self._module, derivative.thunk, site.request.width
        counts = [1 + width * active for active in thunk.active]
        types = [p.type for p, count in zip(thunk.function.parameters, counts, strict=True) for _ in range(count)]
        packed, result = StructType(types), PTR if derivative.reverse else VOID
        start = module.fresh_name(PREFIX + "start")

        build = self._function(module.fresh_name(PREFIX + "entry"), site)
        entry = build.function
        entry.result, entry.parameters = result, [Argument(type) for type in types]
        memory = build.alloca(packed)
        for parameter, offset in zip(entry.parameters, packed.offsets, strict=True):
            build.store(parameter, build.offset(memory, offset))
        build.call(VOID, start, memory)
        build.ret(build.call(result, derivative.entry, *entry.parameters))
        self._add(entry)

        build = self._function(module.fresh_name(PREFIX + "derivative"), site)
        arguments = _unpack(build, packed, range(len(types)))
        build.store(Int(I8, 1), Symbol(builtins.MOVES + "ignores_names"))
        tape = build.call(result, derivative.entry, *arguments)
        if derivative.reverse:
            build.call(VOID, derivative.reverse, tape, FALSE, *arguments[1 : 1 + width])
        build.ret()
        self._add(build.function)

        room = shadow_room(site, Operands(module), module)
        primals = list(accumulate(counts, initial=0))[:-1]
        self._checked.append(_Checked(site, thunk, packed, primals, room, start, build.function.name))
        return replace(derivative, entry=entry.name)

    def finish(self) -> None:
        """Add what runs the function itself. It may have held markers, so this waits until the module is whole."""
        if not self._checked:
            return
        module, tracer = self._module, Tracer(self._book)
        for checked in self._checked:
            plain, traced = (module.fresh_name(PREFIX + "thunk") for _ in range(2))
            module.define(checked.thunk.function.clone(plain))
            tracer.define(checked.thunk.function, traced)
            runs = [self._define_run(checked, plain), self._define_run(checked, traced), checked.derivative]
            slots = [checked.packed.offsets[field] for field in checked.primals]
            description = describe_site(module, checked.site, checked.thunk, slots, checked.room, runs)
            build = self._function(checked.start, checked.site)
            build.call(VOID, PREFIX + "run", description, *build.function.parameters)
            build.ret()
            module.define(build.function)
        text = self._book.target.compiled("check/check.ll").read_text()
        library = kept_apart(
            text, f"{PREFIX}own.", lambda home, name: home.defines(name) and not name.startswith(PREFIX)
        )
        hooks = [name for name in module.functions if name.startswith(PREFIX) and name in library]
        adopt(module, library, hooks, linkage=("internal",))

    def _function(self, name: str, site: Site) -> Builder:
        return Builder(Function(name, VOID, [Argument(PTR)], attributes=site.target.attributes.for_machine))

    def _define_run(self, checked: _Checked, thunk: str) -> str:
        build = self._function(self._module.fresh_name(PREFIX + "primal"), checked.site)
        build.call(VOID, thunk, *_unpack(build, checked.packed, checked.primals))
        build.ret()
        self._module.define(build.function)
        return build.function.name


def _unpack(build: Builder, packed: StructType, fields: Sequence[int]) -> list[Value]:
    return [build.load(packed.fields[k], build.offset(build.function.parameters[0], packed.offsets[k])) for k in fields]
