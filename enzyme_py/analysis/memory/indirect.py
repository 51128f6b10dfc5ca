"""Which indirect calls can run code that we cannot see?

Each function that fits a call gets a direct call in its place, so only other targets are left. A call that has none, or
that would hand active memory to one, stops the program. It then has no effects, which would hold back every pass.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from enzyme_py.analysis.memory.graph import Object, Region, Solver
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Offsets, Origin
from enzyme_py.ir.values import Value
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.solvers import is_solver


class IndirectCalls:
    def __init__(
        self, functions: Mapping[str, Function], book: Rulebook, solver: Solver, register: Callable[[Value], Region]
    ) -> None:
        self._functions, self._book, self._solver, self._register = functions, book, solver, register
        self.stopping: dict[Call, None] = {}
        self.targets: dict[Call, dict[Object, None]] = {}

    def add(self, call: Call, run_unseen: Callable[[Call], None]) -> None:
        """`run_unseen` gives a call the effects of an unknown function."""
        pointer, self.stopping[call] = self._register(call.function), None
        self.targets[call] = {}

        def decide() -> None:
            is_active = any(target.duplicated for value in call.arguments for target in self._register(value).targets)
            if call in self.stopping and not (is_active and call in self._differentiated):
                del self.stopping[call]
                run_unseen(call)

        def meet(target: Object, _: Offsets) -> None:
            self.targets[call][target] = None
            if self._is_unseen(target, call):
                self._solver.when_idle.append(decide)

        self._solver.each_target(pointer, meet)
        # A library may have written the pointer where no rule says so, as in a stream.
        self._solver.when_idle.append(lambda: None if pointer.targets else decide())

    def _is_unseen(self, target: Object, call: Call) -> bool:
        """C programs do call a function through a pointer with another result type."""
        if target.origin is Origin.FUNCTION and target.name in self._book.module.functions:
            header = self._book.module.header(target.name)
            takes_them = [p.type for p in header.parameters] == [argument.type for argument in call.arguments]
            return takes_them and header.result != call.type
        return not target.is_own and not (target.origin is Origin.GLOBAL and target.read_only)

    @cached_property
    def _differentiated(self) -> Collection[Instruction]:
        """Dead ends and inactive functions are not, and a declared solver runs without its derivative."""
        functions, found = self._functions, set[Instruction]()
        if self._book.options.bodiless_inactive or any(map(is_solver, functions)):
            return ()

        def callees(name: str) -> list[str]:
            flow = Flow(functions[name])
            code = list(flow.top.instructions()) if flow.returns and not functions[name].is_frozen else []
            found.update(code)
            return [it.callee for it in code if it.callee in functions]

        reachable(list(functions)[:1], callees)
        return found
