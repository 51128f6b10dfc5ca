"""Which tapes would a second run save? Only speed and memory depend on the answer.

The image is as large as the data, so there is no gain where each iteration tapes its own part of that.
"""

from collections.abc import Collection, Iterator

from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Instruction, Load, Phi
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import PTR, is_float
from enzyme_py.ir.values import Value, i64
from enzyme_py.linear.ops import Opaque
from enzyme_py.linear.program import Form, Program, Settings
from enzyme_py.optimise.checkpoint.estimate import MOST_ITEMS, Item, taped_by
from enzyme_py.optimise.history.candidates import Candidates, advances, deep_writes, is_short
from enzyme_py.optimise.history.scope import CallGraph, Site
from enzyme_py.optimise.rerun.origins import is_callers
from enzyme_py.optimise.survey import needed_in_reverse
from enzyme_py.options import TapeStrategy


def long_loops(graph: CallGraph, settings: Settings) -> list[Site]:
    """The outermost ones. A callee's tape cannot be estimated, so there only a loop that carries a state counts."""
    root, is_forced = graph.roots[0], settings.options.tape is TapeStrategy.CHECKPOINT
    found = (site for site in Candidates(graph, settings).sites() if all(map(is_short, list(site.loop.lineage())[1:])))
    sites = [
        s for s in found if is_forced or s.routine is root or deep_writes(s.loop) or _is_recurrence(s.loop, s.flow)
    ]
    flow, taken = graph.flows[root.function.name], {site.loop for site in sites}
    flat = (loop for loop in flow.top.children if not (loop.children or is_short(loop) or loop in taken))
    return [*sites, *(Site(root, flow, loop) for loop in flat if _is_recurrence(loop, flow))]


def _is_recurrence(loop: Loop, flow: Flow) -> bool:
    """Whether its reverse needs a float that goes from one iteration to the next."""

    def is_state(value: Value) -> bool:
        if isinstance(value, Load) and (read := value.reads) and not loop.defines(value.address):
            return any(it.writes and read.meets(it.writes, frozenset()) for it in loop.instructions())
        return isinstance(value, Phi) and value.block is loop.header

    return any(is_state(value) for value in needed_in_reverse(flow) if is_float(value.type) and loop.defines(value))


def saved_items(program: Program, bounded: Collection[Storage]) -> Iterator[Item]:
    """Of a planned program's root. The size of the `bounded` objects is weighed against them."""
    plan = program.routines[0].plan
    assert plan
    flow = plan.skeleton.flow
    for it, factors in (*taped_by(plan), *_calls(program, flow)):
        loops = list(flow.loop_of[it.block].lineage())
        if loops and not any(loop.header.remainder for loop in loops) and not _follows_data(it, loops, bounded):
            yield it, factors


def _follows_data(it: Instruction, loops: list[Loop], bounded: Collection[Storage]) -> bool:
    """Whether it runs as often as a load that moves through an array of unknown size, as in a sparse product."""
    inner = {block for child in loops[0].children for block in child.blocks}
    beside = (each for each in loops[0].instructions() if each.block not in inner)
    return not isinstance(it, Opaque) and any(
        all(advances(load.address, loop) for loop in loops)
        for load in beside
        if isinstance(load, Load) and load.reads and any(is_callers(o) and o not in bounded for o in load.reads.objects)
    )


def _calls(program: Program, flow: Flow) -> Iterator[Item]:
    """Nothing is known of the counts of a callee's loops."""
    callees = {routine.reverse: routine for routine in program.routines if routine.form is Form.CALLEE}

    def called(name: str) -> list[str]:
        return [it.transposed for it in callees[name].function.every(Opaque) if it.transposed in callees]

    for call in (it for it in flow.top.instructions() if isinstance(it, Opaque) and it.transposed in callees):
        size = 0
        for plan in filter(None, (callees[name].plan for name in reachable([call.transposed], called))):
            for it, _ in taped_by(plan):
                is_repeated = not all(map(is_short, plan.skeleton.flow.loop_of[it.block].lineage()))
                size += MOST_ITEMS if is_repeated else max(it.type.size, PTR.size)
        if size:
            yield call, [i64(min(size, MOST_ITEMS))]
