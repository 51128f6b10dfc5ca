"""Tests at run time that memory has no second name through which a derivative would be lost."""

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.activity.names import Watch
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.demangle import demangle
from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Constant, Value, zero
from enzyme_py.linearize.globals import GlobalShadows
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.task import Task
from enzyme_py.linearize.watches import Watches
from enzyme_py.rules import builtins

_GLOBAL = (
    "this pointer leads into the global `{}`, which the function also uses by name, so that it would have two shadows; "
    "use one of the two names only"
)


class NameTests:
    def __init__(self, task: Task, insertions: Insertions, mirror: Mirror, globals: GlobalShadows) -> None:
        self._facts, self._insertions, self._mirror, self._globals = task.facts, insertions, mirror, globals
        self._done: set[tuple[Value, Object]] = set()
        self.watches = Watches(task, insertions, mirror)

    def add(self, transfer: Transfer) -> None:
        for variable in self._facts.names.tested.get(transfer, ()):
            if (base := self._mirror.steady_base(transfer.pointer), variable) not in self._done:
                self._done.add((base, variable))
                self._keep_out(base, variable, transfer.instruction)
        if kind := self._facts.names.watched.get(transfer):
            self.watches.add(transfer, kind)
        if (kind := self._facts.names.watched_links.get(transfer)) is Watch.STORE:
            self.watches.mark_links(transfer)
        elif kind:
            self.watches.add(transfer, kind, is_link=True)
        if transfer in self._facts.loans.tests or transfer in self._facts.loans.marks:
            is_lent = any(o.lent for o in self._facts.memory.targets(transfer.pointer))
            self._mirror.borrower.watch(transfer, self._mirror.of(transfer.pointer)[0] if is_lent else zero(PTR))

    def _keep_out(self, pointer: Value, variable: Object, user: Instruction) -> None:
        is_followed = variable in self._facts.memory.targets(pointer)
        if isinstance(pointer, Constant) or (is_followed and variable not in self._facts.shadows.shadowed):
            return
        shadow = self._mirror.of(pointer)[0] if is_followed else None
        build = self._insertions.after(pointer)
        build.location = user.location
        is_lost, distance = self._globals.place_in(build, variable, pointer)
        if shadow:
            right = build.offset(self._mirror.globals[variable.name][0], distance)
            is_lost = build.all([is_lost, build.compare("ne", shadow, right)])
        builtins.stop(build, is_lost, _GLOBAL.format(demangle(variable.name)))
