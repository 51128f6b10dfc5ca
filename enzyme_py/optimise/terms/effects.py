"""What some linear code, with all that it calls, does to shadows. Code that is not understood raises `Unsuited`."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.ops import PURE_OPS, Call, Instruction, MemoryAccess
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.values import Role
from enzyme_py.linear.ops import Linear, LinearLoad, Opaque, Require, ShadowAccess, ShadowCopy
from enzyme_py.linear.program import Form, Program
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does

_PLAIN_OPS = PURE_OPS | {"phi", "br", "switch", "ret", "alloca"}
_PLAIN_CALLS = (Does.COPY, Does.FILL, Does.ALLOCATE, Does.FREE, Does.INERT, Does.FORMAT)
_NO_MEMORY = re.compile(r"_ZSt\d+__throw_(bad_alloc|bad_array_new_length|length_error)\w+")
_RUST = re.compile(r"_R[A-Z].*|_ZN.*17h[0-9a-f]{16}E")


class Unsuited(Exception):
    """The loop must wait for the reverse sweep."""


@dataclass
class Touched:
    """The objects whose tangents are loaded, and those whose tangents are written."""

    loaded: set[Storage] = field(default_factory=set)
    written: set[Storage] = field(default_factory=set)


def spaces(objects: Iterable[Storage]) -> set[Hashable]:
    return {target.shadow_space for target in objects}


class Effects:
    def __init__(self, program: Program, calls: Calls) -> None:
        self._calls = calls
        self._routines = {r.function.name: r for r in program.routines if builtins.is_derived(r.function.name)}
        self._callees = {r.reverse: r for r in program.routines if r.form is Form.CALLEE and not r.in_team}
        self._flows = cache(lambda name: Flow(self._routines[name].function))

    def with_callees(self, code: Iterable[Instruction], dead_ends: bool = False) -> list[Instruction]:
        def called(its: Iterable[Instruction]) -> list[str]:
            return [it.callee for it in its if it.callee in self._routines]

        def body(name: str) -> Iterable[Instruction]:
            return (self._routines[name].function if dead_ends else self._flows(name).top).instructions()

        own = list(code)
        return [*own, *(it for name in reachable(called(own), lambda name: called(body(name))) for it in body(name))]

    def touched(self, code: Iterable[Instruction]) -> Touched:
        found = Touched()
        for it in self.with_callees(code):
            if isinstance(it, ShadowAccess):
                if it.writes or not (it.objects or base_pointer(it.at.shadows[0]).role is Role.EXCHANGE):
                    raise Unsuited
                (found.loaded if isinstance(it, LinearLoad) else found.written).update(it.objects)
            elif isinstance(it, ShadowCopy) and it.to.mirrors and it.to.mirrors.points_to:
                found.loaded.update(it.sources)
                found.written.update(it.to.mirrors.points_to)
            elif isinstance(it, Opaque):
                if it.transposed not in self._callees:
                    raise Unsuited
            elif it.writes and it.writes.shadow:
                raise Unsuited  # it might copy or overwrite an adjoint
        if any(target.mixed or target.read_by_rule for target in found.loaded | found.written):
            raise Unsuited
        return found

    def may_throw(self, code: Iterable[Instruction]) -> bool:
        """Other than for want of memory, or as a Rust panic, after which nobody may count on a `&mut`."""
        module = self._calls.book.module
        for call in (it for it in self.with_callees(code, dead_ends=True) if isinstance(it, Call)):
            name = call.callee
            is_ours = name.startswith(("llvm.", "enzyme.")) and (
                name in self._routines or not builtins.is_derived(name)
            )
            is_quiet = name in module.functions and "nounwind" in module.header(name).attributes
            is_fatal = self._calls.of(call).does is Does.ALLOCATE or _NO_MEMORY.fullmatch(name) or _RUST.fullmatch(name)
            if not (is_ours or is_quiet or is_fatal or "nounwind" in call.details.attributes):
                return True
        return False

    def is_plain(self, it: Instruction) -> bool:
        """Whether it leaves nothing on the tape that a later iteration could need."""
        if isinstance(it, Linear):
            return not isinstance(it, Require)
        if isinstance(it, MemoryAccess):
            return it.op in ("load", "store") and not it.ordering
        if not isinstance(it, Call):
            return it.op in _PLAIN_OPS and not (
                it.op == "alloca" and (it.operands or (it.allocates and it.allocates.is_dynamic))
            )
        if routine := self._routines.get(it.callee):
            return not routine.in_team and not routine.is_region
        if it.callee in builtins.WATCHES:
            return True
        if it.callee.startswith((builtins.ON_ARENA, builtins.RUNTIME)) or it.role is Role.TRIAL:
            return it.role is Role.FRESH_SHADOW and it.callee == builtins.ALLOCATE
        effect = self._calls.of(it)
        is_arithmetic = effect.is_on_registers and not it.writes
        return it.callee == builtins.STOP or is_arithmetic or effect.does in _PLAIN_CALLS
