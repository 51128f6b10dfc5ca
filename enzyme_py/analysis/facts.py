"""All that analysis finds about prepared code. Nothing changes it afterwards."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.blocks import MovingBlocks
from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.interleaving import interleavable
from enzyme_py.analysis.activity.loans import Loans, with_loans
from enzyme_py.analysis.activity.losses import find_losses
from enzyme_py.analysis.activity.names import SecondNames
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.activity.solvers import appending_residuals, solvers_other_results
from enzyme_py.analysis.activity.tables import rekeyed_tables
from enzyme_py.analysis.activity.waiting import handed_to_other_threads
from enzyme_py.analysis.annotate import annotate, describe_storage
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.merging import rebuilt
from enzyme_py.analysis.memory.points_to import Memory, Parameter
from enzyme_py.analysis.teams import Teams
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.function import substitute
from enzyme_py.ir.ops import Call
from enzyme_py.ir.storage import Origin, Storage
from enzyme_py.ir.types import I1
from enzyme_py.ir.values import Int, Value
from enzyme_py.rules import builtins


@dataclass(frozen=True)
class Facts:
    memory: Memory
    activity: Activity
    shadows: Shadows
    teams: Teams
    names: SecondNames
    loans: Loans
    blocks: MovingBlocks
    interleaved: Collection[Object]
    """The objects whose shadow has the lanes of a batch side by side."""
    storage: Mapping[Object, Storage]

    def problems(self, nested: bool) -> Iterator[Diagnostic]:
        """`nested` says that the derivative will be differentiated in turn."""
        yield from find_losses(self.activity)
        yield from solvers_other_results(self.activity)
        yield from appending_residuals(self.shadows)
        yield from self.shadows.problems()
        yield from rekeyed_tables(self.activity)
        yield from self.teams.problems(nested)
        yield from handed_to_other_threads(self.activity, self.teams)
        yield from map(errors.caught_exception, self.lost_frames())

    def lost_frames(self) -> Iterator[Call]:
        """A callee that throws leaves no frame, so what it did to active memory before could not be reversed."""
        memory, activity = self.memory, self.activity
        for function in () if activity.forward else activity.live:
            for call in activity.calls(function):
                is_caught = call.op == "invoke" and call.targets[1] in activity.flows[function.name].loop_of
                if is_caught and call.callee in memory.functions and call.writes:
                    reached, written = memory.reach(call.arguments), set(call.writes.objects)
                    seen = (
                        o
                        for o, storage in self.storage.items()
                        if storage in written and (o in reached or not o.is_own)
                    )
                    if any(map(activity.is_active, seen)):
                        yield call


def find_activity(memory: Memory, parameters: Sequence[Parameter], inside: Collection[str]) -> Activity:
    """A global that nothing writes stays a constant under its own name, even if it is also an argument."""
    activity = Activity(memory, inside)
    written = {o.name for write in activity.writes for o in memory.targets(write.pointer) if o.origin is Origin.GLOBAL}
    if written.issuperset(memory.known_globals.values()):
        return with_loans(activity, inside)
    kept = [each if each.variable in written else replace(each, variable="") for each in parameters]
    return with_loans(Activity(rebuilt(memory, kept), inside), inside)


def answer_activity_tests(activity: Activity, nested: bool) -> None:
    """What is constant in an inner derivative may vary in the outer one."""
    calls = (call for function in activity.memory.functions.values() for call in function.every(Call))
    tests = [call for call in calls if call.callee.startswith(builtins.VARIED)]
    substitute({test: Int(I1, nested or activity.is_varied(test.operands[0])) for test in tests})


def analyse(activity: Activity, interleave: bool, runtime_activity: bool, offered: Collection[Value] = ()) -> Facts:
    """Also writes onto the instructions what the passes after linearization need to know."""
    shadows, teams = Shadows(activity), Teams(activity)
    storage = describe_storage(shadows, teams)
    annotate(shadows, storage)
    names = SecondNames(shadows, runtime_activity)
    interleaved = interleavable(shadows, offered) if interleave else ()
    loans, blocks = Loans(shadows, names), MovingBlocks(shadows)
    return Facts(activity.memory, activity, shadows, teams, names, loans, blocks, interleaved, storage)
