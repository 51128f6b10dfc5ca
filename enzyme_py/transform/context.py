"""What the transformations of one request share."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from enzyme_py.analysis.bytes import Offsets
from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.interleaving import interleavable
from enzyme_py.analysis.overwrites import Overwrites
from enzyme_py.analysis.teams import Teams
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.types import VOID, Type
from enzyme_py.ir.values import Argument, Block, Function, Instruction, Symbol, Value
from enzyme_py.options import TapeStrategy
from enzyme_py.transform.linear import LinearFunction


@dataclass(frozen=True)
class Mode:
    forward: bool
    split: bool = False
    width: int = 1
    nested: bool = False
    """Whether the derivative will be differentiated in turn."""
    runtime_activity: bool = False
    strong_zero: bool = False
    memory_budget: int | None = None
    """If the marker or a flag gave one."""


@dataclass
class ReverseLoop:
    """`iteration` is `count - 1 - turn`. If nothing but memory ties the iterations together, any order will do."""

    turn: Instruction
    iteration: Instruction
    count: Value
    record: Instruction | None
    is_order_free: bool
    is_recurrence: bool
    """Whether each iteration waits for an adjoint that the one before computes."""


@dataclass
class Context:
    mode: Mode
    overwrites: Overwrites
    helpers: dict[object, Function] = field(default_factory=dict)
    """Small generated functions, by what they do."""
    global_shadows: dict[str, list[Symbol]] = field(default_factory=dict)
    global_links: list[tuple[str, int, str, list[Symbol]]] = field(default_factory=list)
    """Each global and offset that may point into a shadowed global, with that one and its shadows."""
    compared_arguments: set[Object] = field(default_factory=set)
    """The arguments that would be taken for constants if they were their own shadows."""
    fresh_shadows: dict[Instruction, Instruction] = field(default_factory=dict)
    """Each shadow allocation, with the call that zeroes it."""
    tape_arrays: dict[Instruction, Value] = field(default_factory=dict)
    """The value whose array each load from, or store to, a tape touches."""
    reverse_loops: dict[Value, ReverseLoop] = field(default_factory=dict)
    """By their `turn`."""
    for_partials: set[Value] = field(default_factory=set)
    """Instructions whose results no user sees, so that they may round differently."""
    activity_tests: set[Value] = field(default_factory=set)
    """The comparisons of a shadow with its primal."""
    must_keep: set[Object] = field(default_factory=set)
    """Heap objects that a replayed loop reads."""
    read_by_lanes: set[Object] = field(default_factory=set)
    """The same for loops that run in lanes, in every version of the gradient."""
    remainders: dict[Block, Value] = field(default_factory=dict)
    """The most iterations that are left to each loop that runs in lanes, by its header."""
    repeatable: set[str] = field(default_factory=set)
    """Generated functions that only read memory which nothing overwrites."""
    primals: dict[Value, Value] = field(default_factory=dict)
    """The value that each shadow mirrors."""
    metadata: MetadataTable = field(default_factory=MetadataTable)
    errors: list[Diagnostic] = field(default_factory=list)
    notes: list[Diagnostic] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.shadows = self.overwrites.shadows
        self.activity, self.memory = self.shadows.activity, self.shadows.memory
        self.book, self.teams = self.memory.book, Teams(self.activity)
        self.module, self.options = self.book.module, self.book.options
        root, *callees = self.memory.functions.values()
        self.root_slots = {it for it in root.entry.instructions if it.op == "alloca"}
        frees = (self.shadows.frees[it] for f in callees for it in f.instructions() if it in self.shadows.frees)
        self.freed_by_callees = {target for pointer in frees for target in self.memory.targets(pointer)}
        self.interleaved = interleavable(self.shadows) if self.mode.width > 1 and self.is_tuned else set()
        self._originals: dict[Value, Value] = {}

    @property
    def is_tuned(self) -> bool:
        """An inner derivative is left plain: the outer one tunes it along with the rest."""
        return self.options.tape is not TapeStrategy.STORE_ALL and not self.mode.nested

    @cached_property
    def has_vector_math(self) -> bool:
        """glibc's, which `-lm` links. Most of its functions came with version 2.35."""
        version = (
            re.findall(r"\d+", os.confstr("CS_GNU_LIBC_VERSION") or "")
            if "CS_GNU_LIBC_VERSION" in os.confstr_names
            else []
        )
        is_glibc = re.fullmatch(r"x86_64-\w+-linux-gnu", self.module.setting("target triple"))
        return self.options.vector_math and is_glibc is not None and tuple(map(int, version)) >= (2, 35)

    def copy_of(self, linear: LinearFunction, name: str) -> LinearFunction:
        values: dict[Value, Value] = {}
        function = linear.function.clone(name, values)
        self.inherit(values)
        return LinearFunction(function, linear.is_root)

    def spread(self, pointer: Value) -> int:
        """How many lanes lie side by side in each of this pointer's shadows."""
        is_interleaved = self.interleaved and not self.interleaved.isdisjoint(self.targets(pointer))
        return self.mode.width if is_interleaved else 1

    def targets(self, value: Value) -> dict[Object, Offsets]:
        return self.memory.targets(self._originals.get(value, value))

    def pointees(self, value: Value) -> list[Object]:
        return self.memory.register(self._originals.get(value, value)).pointees()

    def helper(self, key: object, name: str, types: list[Type], result: Type = VOID) -> Builder:
        """Start the helper that does `key`."""
        self.helpers[key] = Function(self.module.fresh_name("enzyme." + name), result, [Argument(t) for t in types])
        return Builder(self.helpers[key])

    def inherit(self, copies: Mapping[Any, Value]) -> None:
        """Let copies of instructions stand where their originals do in what analysis found."""
        tables: list[dict[Any, Any]] = [
            self.overwrites.reads,
            self.overwrites.writes,
            self.memory.allocations,
            self.activity.terms,
        ]
        for old, new in copies.items():
            self._originals[new] = self._originals.get(old, old)
            if not (isinstance(new, Instruction) and isinstance(old, Instruction) and new.op == old.op):
                continue
            for table in tables:
                if old in table:
                    table[new] = table[old]
            for marked in (self.for_partials, self.activity_tests):
                if old in marked:
                    marked.add(new)
            if old in self.fresh_shadows and isinstance(zeroing := copies.get(self.fresh_shadows[old]), Instruction):
                self.fresh_shadows[new] = zeroing
            if old in self.shadows.frees:
                self.shadows.frees[new] = self.shadows.frees[old]
