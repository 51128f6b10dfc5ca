"""Which code runs during a loop, and which may run after it?"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Origin
from enzyme_py.linear.program import Form, Program, Routine
from enzyme_py.rules import builtins

Code = dict[Instruction, None]


class Obstacle(Exception):
    def __init__(self, at: Instruction, cause: str) -> None:
        super().__init__(cause)
        self.at, self.cause = at, cause


@dataclass(frozen=True, eq=False)
class Site:
    """A loop, and the routine that has it."""

    routine: Routine
    flow: Flow
    loop: Loop

    @cached_property
    def dead_ends(self) -> list[Block]:
        exits = (s for block in self.loop.blocks for s in block.successors if s not in self.flow.loop_of)
        return list(reachable(exits, lambda block: block.successors))

    @cached_property
    def blocks(self) -> dict[Block, None]:
        return dict.fromkeys([*self.loop.blocks, *self.dead_ends])


class CallGraph:
    """Of the program's own functions. The helpers that passes have made count as single instructions."""

    def __init__(self, program: Program) -> None:
        self.has_crew = program.has_crew
        self.roots = [routine for routine in program.routines if routine.form is Form.WHOLE]
        self._known = {r.function.name: r for r in program.routines if builtins.is_derived(r.function.name)}
        self._known = {name: routine for name, routine in self._known.items() if not routine.in_lanes}
        self.routines = {routine.function.name: routine for routine in self.roots}
        self.flows: dict[str, Flow] = {}
        self.home: dict[Instruction, str] = {}
        self.callers: defaultdict[str, list[Instruction]] = defaultdict(list)
        self._callees: defaultdict[str, list[str]] = defaultdict(list)
        reachable(list(self.routines), self._visit)
        self.under = cache(lambda site: self.with_callees(site.loop.instructions()))
        self.after = cache(self._after)

    def _visit(self, name: str) -> list[str]:
        self.flows[name] = Flow(self.routines[name].function)
        for it in self.flows[name].top.instructions():
            self.home[it] = name
            if it.callee in self._known:
                self.routines[it.callee] = self._known[it.callee]
                self.callers[it.callee].append(it)
                self._callees[name].append(it.callee)
        return self._callees[name]

    def called_by(self, code: Iterable[Instruction]) -> dict[str, None]:
        return reachable((it.callee for it in code if it.callee in self.routines), self._callees.__getitem__)

    def with_callees(self, code: Iterable[Instruction]) -> Code:
        own = dict.fromkeys(code)
        return own | dict.fromkeys(it for name in self.called_by(own) for it in self.flows[name].top.instructions())

    def above(self, name: str) -> dict[str, None]:
        """The function, and all that lead to it."""
        return reachable([name], lambda callee: (self.home[call] for call in self.callers[callee]))

    def calls_above(self, name: str) -> list[Instruction]:
        return [call for caller in self.above(name) for call in self.callers[caller]]

    def loops_around(self, it: Instruction) -> list[Loop]:
        return list(self.flows[self.home[it]].loop_of[it.block].lineage())

    def _after(self, site: Site) -> Code:
        """It includes the loop itself, if that may run again."""
        calls = self.calls_above(site.routine.function.name)
        in_callers = (it for call in calls for it in self.flows[self.home[call]].after(call))
        return self.with_callees([*site.flow.following(site.loop.exit, 0), *in_callers])

    @cached_property
    def uses_library_memory(self) -> bool:
        """If not, only integers lead to unknown memory, which changes only where the program is seen to write."""

        def is_library(it: Instruction) -> bool:
            is_ours = it.callee in self.routines or it.callee.startswith(("llvm.", builtins.MEND))
            return isinstance(it, Call) and not (is_ours or it.frees)

        def is_followed(result: Instruction) -> bool:
            return not all(user.op == "icmp" or (is_library(user) and not user.reads) for user in result.users)

        calls = list(filter(is_library, self.home))
        if any(o.origin is Origin.UNKNOWN for it in calls for o in it.points_to if is_followed(it)):
            return True
        # A library may also leave its pointers in the memory that it writes.
        return any(it.writes and not it.writes.shadow for it in calls)

    @cached_property
    def threaded(self) -> Code:
        regions = (name for name, routine in self.routines.items() if routine.is_region)
        return self.with_callees(it for name in regions for it in self.flows[name].top.instructions())
