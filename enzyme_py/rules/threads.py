"""The names by which the stages know forks and joins. `rules/libraries/threads.h` has the run-time side.

A *task* is the region that one started thread, or one of OpenMP's tasks, runs. The *crew* is a region around the whole
differentiated function, which it gets if it has tasks or nested regions.
"""

from enzyme_py.ir.function import Function
from enzyme_py.rules.libraries import OPENMP

TASK, CREW = "enzyme.task.", "enzyme.crew."
OPENMP_TASK = TASK + "openmp"
MEETING, SCOPED, STACK, JOINING = (
    f"{OPENMP}operation.{name}.double..always" for name in ("meeting", "scoped", "stack", "joining")
)
STACK_OF, STARTED = f"{OPENMP}operation.stack_of.double.i.always", f"{OPENMP}operation.started.double.o.always"
CLAUSES = f"{OPENMP}operation.clauses.double.i.always"
JOIN = "enzyme.join"
"""An attribute of a call: it waits for a task, and an event follows it."""


def is_task(copy: str) -> bool:
    return TASK in copy


def is_openmp_task(copy: str) -> bool:
    return OPENMP_TASK in copy


def is_team(function: Function) -> bool:
    """Whether it is one of OpenMP's parallel regions."""
    return function.is_region and not is_task(function.name) and not is_crew(function.name)


def is_crew(copy: str) -> bool:
    return CREW in copy
