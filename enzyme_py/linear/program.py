"""What a pass takes and returns, and the settings that it works under."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import has_loop
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Apart, Storage
from enzyme_py.ir.types import VOID, Type
from enzyme_py.ir.values import Argument, Value
from enzyme_py.linear.conventions import RuleUse
from enzyme_py.linear.later import LaterWrites
from enzyme_py.linear.ops import Accumulate, Sharing
from enzyme_py.linear.skeleton import Skeleton
from enzyme_py.options import Optimisation, Options
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls
from enzyme_py.rules.threads import is_crew
from enzyme_py.target import Target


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
    state: frozenset[str] = frozenset()
    """As in the request."""

    @property
    def has_reverse_half(self) -> bool:
        return self.split and not self.forward


@dataclass(frozen=True)
class Settings:
    mode: Mode
    calls: Calls
    machine: Attributes
    """Those of the marker's function that say which code to generate."""

    @property
    def options(self) -> Options:
        return self.calls.book.options

    @property
    def target(self) -> Target:
        return self.calls.book.target

    def fresh_name(self, stem: str) -> str:
        return self.calls.book.module.fresh_name(stem)

    def uses(self, optimisation: Optimisation) -> bool:
        """An inner derivative is left plain: the outer one tunes it along with the rest."""
        return self.options.allows(optimisation) and (not self.mode.nested or optimisation is Optimisation.RECOMPUTE)


class Form(Enum):
    WHOLE = auto()
    """The marker's function. Its reverse sweep will be right behind it."""
    REPLAY = auto()
    """A loop's body that runs again on private memory, with its reverse sweep right behind."""
    GROUP = auto()
    """The same for a group of iterations, one in each lane. Its tape stays in the cache."""
    TERM = auto()
    """One iteration of a sum, with its reverse sweep right behind. It runs once, so its writes must stand."""
    HALVES = auto()
    """The marker's function in split mode."""
    CALLEE = auto()
    STRETCH = auto()
    """Some iterations of a loop. Its reverse half is separate, but finds memory as the forward half left it."""
    # The rest are not to be transposed.
    FORWARD_HALF = auto()
    REVERSE_HALF = auto()
    FINISHED = auto()
    PLAIN = auto()
    """It never had linear instructions."""

    @property
    def is_split(self) -> bool:
        return self in (Form.HALVES, Form.CALLEE, Form.STRETCH)

    @property
    def is_linear(self) -> bool:
        return self.is_split or self in (Form.WHOLE, Form.REPLAY, Form.GROUP, Form.TERM)


@dataclass(frozen=True)
class Plan:
    """Where the reverse sweep gets each primal value that it needs."""

    skeleton: Skeleton
    stored: Sequence[Value]
    recomputed: Sequence[Instruction]
    undone: Sequence[Instruction]
    kept: Sequence[Storage]
    """The heap objects that move to the tape, so that they outlive their `free`."""


@dataclass(frozen=True)
class Routine:
    function: Function
    form: Form = Form.PLAIN
    reverse: str = ""
    """The name for its reverse half, if that is to be separate."""
    is_region: bool = False
    in_team: bool = False
    """Whether several threads may run it at once, on shared shadows."""
    in_lanes: bool = False
    is_variant: bool = False
    """Whether it is another version of a routine that `--explain` speaks of."""
    is_rare: bool = False
    apart: Apart = frozenset()
    """What it assumes, which its caller has tested."""
    keeps: frozenset[Storage] = frozenset()
    """Heap objects that an opaque instruction reads again in the reverse sweep."""
    plan: Plan | None = None

    def is_contested_sum(self, it: Instruction) -> bool:
        return isinstance(it, Accumulate) and it.sharing is not Sharing.EXCLUSIVE and self.is_contested(it.objects)

    @property
    def returns(self) -> bool:
        return any(block.terminator.op == "ret" for block in self.function.blocks)

    @property
    def is_tunable(self) -> bool:
        """Whether it is a whole gradient, still to be transposed, whose speed matters."""
        return self.form is Form.WHOLE and self.returns and not self.is_rare

    def is_contested(self, objects: Collection[Storage]) -> bool:
        """Whether other threads may add to these shadows while it does."""
        return self.in_team and (not objects or any(target.shared for target in objects))


@dataclass(frozen=True)
class Program:
    """A pass may edit the functions of the program that it is given, which is then spent."""

    routines: tuple[Routine, ...]
    """The one to call comes first. In split mode its reverse half will be second."""
    storage: tuple[Storage, ...] = ()
    globals: tuple[tuple[str, str], ...] = ()
    """The shadows that must be globals themselves, each after its original."""
    rules: tuple[RuleUse, ...] = ()
    """The calls of custom rules whose functions are still to be made."""
    compared: tuple[int, ...] = ()
    """The parameters that would be taken for constants if they were their own shadows."""
    has_history: bool = False
    """Whether its writes are noted, so that its loops can run again in place."""
    swaps_links: bool = False
    """Whether a replay's shadows are its own only while its forward sweep runs."""
    notes: tuple[Diagnostic, ...] = ()

    def each(self, change: Callable[[Routine], Iterable[Routine]]) -> Program:
        return replace(self, routines=tuple(new for routine in self.routines for new in change(routine)))

    def plus(self, functions: Iterable[Function]) -> Program:
        return replace(self, routines=(*self.routines, *map(Routine, functions)))

    @property
    def linear(self) -> list[Routine]:
        return [routine for routine in self.routines if routine.form.is_linear]

    @property
    def has_crew(self) -> bool:
        return any(routine.is_region and is_crew(routine.function.name) for routine in self.routines)

    @cached_property
    def callees(self) -> set[str]:
        """A call of one of these writes only what its instructions do."""
        return {routine.function.name for routine in self.routines if routine.form is Form.CALLEE}

    @cached_property
    def has_loops(self) -> bool:
        return any(has_loop(routine.function) for routine in self.routines)

    @cached_property
    def writes(self) -> list[Instruction]:
        return [it for routine in self.routines for it in routine.function.instructions() if it.writes]

    @cached_property
    def has_inner_guards(self) -> bool:
        """Whether it holds an inner derivative that may drop a partial, after keeping it on its tape."""
        return any(it.callee.startswith(builtins.SCALE) for each in self.linear for it in each.function.instructions())

    @cached_property
    def later_writes(self) -> LaterWrites:
        functions = {routine.function.name: routine.function for routine in self.routines}
        tops = (routine.function.name for routine in self.linear if routine.form is not Form.CALLEE)
        shared = functions if self.has_crew else (r.function.name for r in self.routines if r.in_team or r.is_region)
        return LaterWrites(functions, tops, shared)

    def family(self, target: Storage) -> list[Storage]:
        return [] if target.family is None else [other for other in self.storage if other.family == target.family]


class Helpers:
    """The small functions that one pass makes, by what they do."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.functions = settings, dict[Hashable, Function]()

    def start(self, key: Hashable, name: str, types: list[Type]) -> Builder:
        self.functions[key] = Function(self.settings.fresh_name("enzyme." + name), VOID, [Argument(t) for t in types])
        return Builder(self.functions[key])
