"""Which code runs in a team of threads, and which memory may its threads share?

Threads that read one place all add to its shadow in the reverse sweep. In doubt memory is shared, which costs an atomic
instruction; the opposite mistake is a race.
"""

from collections.abc import Collection, Iterator
from functools import cached_property

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.floats import Activity, reads_and_writes
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import Origin
from enzyme_py.rules import threads
from enzyme_py.rules.calls import Does
from enzyme_py.rules.libraries import MPICH, OPEN_MPI, OPENMP

_INSIDE = "inside a parallel region"
_NEED_A_TEAM = ("__kmpc_for_", "__kmpc_dispatch_", "__kmpc_single", "__kmpc_mas", OPENMP + "operation.barrier")


class Teams:
    def __init__(self, activity: Activity) -> None:
        self._activity, memory = activity, activity.memory
        functions = list(memory.functions.values())
        self.regions = {f.name: f for f in functions if f.is_region}
        self.has_crew = any(map(threads.is_crew, self.regions))
        self.inside = reachable(self.regions.values(), self._callees)
        self._outside: Collection[Function] = functions
        self.shared: Collection[Object] = ()
        self.written = self._written()
        """The objects that a region may allocate or write, so that its reverse may read their shadows."""
        if self.regions:
            self._outside = reachable(
                functions[:1], lambda f: [c for c in self._callees(f) if c.name not in self.regions]
            )
            sites = (it for f in self.inside if f not in self._outside for it in f.instructions())
            private = {memory.allocations[it] for it in sites if it in memory.allocations}
            handed = (p for region in self.regions.values() for p in region.parameters) if self.has_crew else ()
            private -= {o for parameter in handed for o in memory.targets(parameter)}
            self.shared = reachable((o for o in memory.solver.objects if o not in private), Object.pointees)

    def _written(self) -> list[Object]:
        memory, found = self._activity.memory, list[Object]()
        for it in (it for function in self.inside for it in function.instructions()):
            found += [o for write in reads_and_writes(it, memory)[1] for o in memory.targets(write.pointer)]
            if it in memory.allocations:
                found.append(memory.allocations[it])
            elif not isinstance(it, Call):
                continue
            elif operation := memory.calls.of(it).operation:
                found += [o for pointer in operation.pointers(it, "wu") for o in memory.targets(pointer)]
            elif memory.calls.of(it).does is Does.RULE:
                found += memory.reach(it.arguments)
        return found

    def _callees(self, function: Function) -> list[Function]:
        functions = self._activity.memory.functions
        return [functions[it.callee] for it in function.instructions() if it.callee in functions]

    def _without_team(self) -> Collection[Function]:
        functions = list(self._activity.memory.functions.values())
        starts = [
            functions[0],
            *(f for f in functions if threads.is_task(f.name) and not threads.is_openmp_task(f.name)),
        ]
        return reachable(starts, lambda f: [c for c in self._callees(f) if not threads.is_team(c)])

    def problems(self, nested: bool) -> Iterator[Diagnostic]:
        for function in self._without_team() if self.has_crew else self._outside:
            for it in self._activity.instructions(function):
                if (it.callee.startswith(_NEED_A_TEAM) or threads.is_openmp_task(it.callee)) and not function.is_frozen:
                    yield _refusal(
                        it, "an OpenMP construct whose parallel region is outside the differentiated function"
                    )
                elif nested and it.callee in self.regions and not self.has_crew:
                    yield _refusal(it, "a parallel region a second time")
        for function in self._activity.live if nested else ():
            for it in self._activity.instructions(function):
                if (operation := self._activity.memory.calls.of(it).operation) and operation.always:
                    message = "cannot take a second derivative through communication between ranks or threads"
                    way_out = "nest the markers inside the code that each rank or thread runs"
                    yield Diagnostic("unsupported", message, errors.locate(it), help=way_out)
        for function in self.inside:
            for it in self._activity.instructions(function):
                if what := self._unsupported_inside(it):
                    yield errors.beside_threads(it, what) if self.has_crew else _refusal(it, f"{what} {_INSIDE}")

    def _unsupported_inside(self, it: Instruction) -> str:
        activity, memory = self._activity, self._activity.memory
        if isinstance(it, (Load, Store)) and any(map(self._is_active_thread_local, memory.targets(it.address))):
            return "the use of an active thread-local variable"
        if not isinstance(it, Call):
            return ""
        if (operation := memory.calls.of(it).operation) and operation.library in (MPICH, OPEN_MPI):
            return "an MPI transfer"
        if it in memory.unknown_calls and it.callee and it not in activity.ruled_calls and self._exchanges_data:
            return f"a call of `{it.callee}`, which has no body and might take a lock or wait,"
        # The reverse of these adds to shadows without atomic instructions.
        if operation and not it.callee.startswith(OPENMP):
            what, read = f"`{operation.name}`", [o for p in operation.pointers(it, "r") for o in memory.targets(p)]
        elif it in activity.ruled_calls:
            what, read = f"the custom rule of `{it.callee}`", list(memory.reach(it.arguments))
        else:
            return ""
        is_racy = not activity.forward and any(o in self.shared and activity.is_active(o) for o in read)
        return f"{what} on shared active memory" * is_racy

    @cached_property
    def _exchanges_data(self) -> bool:
        """Whether a thread may read active memory that another has written, so that their order matters."""
        activity, inside = self._activity, {it for function in self.inside for it in function.instructions()}
        read = {o for r in activity.reads if r.instruction in inside for o in activity.memory.targets(r.pointer)}
        both = (o for o in self.written if o in read and o in self.shared)
        return not activity.forward and any(map(activity.is_active, both))

    def _is_active_thread_local(self, target: Object) -> bool:
        is_active = target.origin is Origin.GLOBAL and self._activity.is_active(target)
        return is_active and self._activity.memory.book.module.variable(target.name).thread_local


def _refusal(it: Instruction, what: str) -> Diagnostic:
    way_out = "`docs/libraries.md` lists the OpenMP constructs that are differentiated"
    return Diagnostic("unsupported", f"cannot differentiate {what}", errors.locate(it), help=way_out)
