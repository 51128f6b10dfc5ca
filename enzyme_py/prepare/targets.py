"""Simplifies a thunk, finds where its indirect calls can go, makes those calls direct, and goes round again."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from enzyme_py.analysis.memory.merging import build_memory, build_unless_tangled, build_web, rebuilt
from enzyme_py.analysis.memory.points_to import RECORD, Memory, Parameter
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.values import Value
from enzyme_py.options import Optimisation
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.dispatch import dispatch, fits, indirect_calls
from enzyme_py.prepare.equalities import spell_out_loaded_bits
from enzyme_py.prepare.inlining import Inliner, Inlining
from enzyme_py.prepare.simplify import Functions, finished_copies, redirect_all, simplified, unrolled
from enzyme_py.prepare.virtual import Slots
from enzyme_py.prepare.webs import require_unchanged, tables_among, with_all_targets
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls

_Build = Callable[[Functions, Sequence[Parameter], Calls], Memory | None]


class Preparation:
    """The prepared functions come with their memory graph, which finding the targets has needed anyway."""

    def __init__(
        self, parameters: Sequence[Parameter], cloner: Cloner, is_circular: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`is_circular` says of a function that it asks for a derivative which is being built."""
        self._parameters, self._cloner, self._is_circular = parameters, cloner, is_circular
        self._book, self._module = cloner.book, cloner.book.module
        self._slots, self._twins = Slots(self._module), dict[Value, Value]()
        self._functions: Functions = {}
        self._inlining = Inlining()
        self._build: _Build = build_memory

    def run(self, thunk: Function, name: str) -> Memory:
        self._cloner.edit(root := thunk.clone(thunk.name), Original(name))
        is_forced = Optimisation.RECORDS in self._book.options.disabled
        memory = (
            (None if is_forced else self._precisely(root, build_unless_tangled))
            or self._as_web(root, name)
            or self._precisely(root, build_memory)
        )
        assert memory
        return memory

    def again(self, needed: Collection[str], is_forced: bool) -> Memory | None:
        """With the `needed` functions inlined; or, if `is_forced`, with any. None if none of them can be."""
        inlining = replace(self._inlining, needed=needed, is_forced=is_forced or self._inlining.is_forced)
        chosen = Inliner(self._functions, self._cloner, inlining).chosen
        kept = {name for name, function in self._functions.items() if function.is_frozen or function.rule_of}
        if not (chosen if is_forced else chosen.intersection(needed)) - kept:
            return None
        self._inlining = inlining
        return self._solved()

    def _precisely(self, root: Function, build: _Build) -> Memory | None:
        self._functions, self._inlining, self._build = {root.name: root.clone(root.name)}, Inlining(), build
        return self._solved()

    def _as_web(self, root: Function, name: str) -> Memory | None:
        module, root, named = self._module, root.clone(root.name), self._module.reach([name])
        require_unchanged(root, tables := tables_among(named, module), named, module)
        taken = [it for it in module.address_taken if it in named and self._may_be_called(it)]
        self._inlining, self._build = Inlining(is_web=True), partial(build_web, tables=tables)
        self._functions = with_all_targets(
            root, lambda call: [it for it in taken if self._fits(call, it)], self._cloner, self._inlining.targets
        )
        return self._solved()

    def _solved(self) -> Memory | None:
        cloner, inlining = self._cloner, self._inlining
        while True:
            functions = simplified(self._functions, cloner, inlining)
            self._functions = functions if inlining.is_web else unrolled(functions, cloner, inlining)
            if not (memory := self._build(self._finished(self._functions), self._parameters, cloner.calls)):
                return None
            if not self._dispatch(self._functions, memory, inlining.targets):
                break
        if spell_out_loaded_bits(memory):
            memory = rebuilt(memory, self._parameters)
        for call in memory.indirect.stopping:
            builtins.stop_instead(call)
        return memory

    def _finished(self, functions: Functions) -> Functions:
        self._twins, record = {}, self._parameters[RECORD].pointee if self._parameters else None
        return finished_copies(functions, record, self._cloner, self._twins)

    def _dispatch(self, functions: Functions, memory: Memory, late: set[str]) -> bool:
        """Whether any call has a new target."""
        calls = [(function, call) for function in functions.values() for call in indirect_calls(function)]
        targets = [self._targets(call, memory) for _, call in calls]
        found = sum(dispatch(function, call, names) for (function, call), names in zip(calls, targets, strict=True))
        if found:
            redirect_all(functions, self._cloner, late)
        return bool(found)

    def _targets(self, call: Call, memory: Memory) -> list[str]:
        """A pointer that was made outside may be to any function whose address the module takes. One that is left out
        stops the program if it is called after all."""
        module, twin = self._module, self._twins[call]
        assert isinstance(twin, Call)
        # Beside threads the twin has become a stop, and only its pointer is left.
        pointees = memory.indirect.targets.get(twin) or memory.targets(twin.function)
        names = [target.name for target in pointees if target.origin is Origin.FUNCTION]
        if any(map(memory.holds_unknown_pointers, pointees)):
            names += [name for name in module.address_taken if self._fits(call, name) and self._may_be_called(name)]
        return [name for name in dict.fromkeys(names) if name in module.functions and self._fits(call, name)]

    def _fits(self, call: Call, name: str) -> bool:
        return fits(call, name, self._module) and self._slots.allow(call, name)

    def _may_be_called(self, name: str) -> bool:
        return bool(self._module.has_body(name) or self._book.formula_of(name)) and not self._is_circular(name)
