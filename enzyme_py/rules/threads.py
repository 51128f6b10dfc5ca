"""The names by which the stages know forks and joins. `rules/libraries/threads.h` has the run-time side.

A *task* is the region that one started thread runs. The *crew* is a region around the whole differentiated function.
"""

from enzyme_py.rules.libraries import OPENMP

TASK, CREW = "enzyme.task.", "enzyme.crew."
MEETING, SCOPED, STACK, JOINING = (
    f"{OPENMP}operation.{name}.double..always" for name in ("meeting", "scoped", "stack", "joining")
)
STACK_OF, STARTED = f"{OPENMP}operation.stack_of.double.i.always", f"{OPENMP}operation.started.double.o.always"
JOIN = "enzyme.join"
"""An attribute of a call: it waits for a task, and an event follows it."""


def is_task(copy: str) -> bool:
    return TASK in copy


def is_crew(copy: str) -> bool:
    return CREW in copy
