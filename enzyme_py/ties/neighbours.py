"""Which inputs may a second trial move, without leaving the tie?

Arms can agree by chance: a sentinel's term is skipped, and its weight is still zero. A shortcut also agrees at
neighbouring values of the other inputs. An input is moved only if all that the arms take from it moves along.
"""

from collections.abc import Hashable, Sequence
from functools import cache

from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction, Load, Phi, inputs_of
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import FloatType
from enzyme_py.ir.values import Value
from enzyme_py.ties.reach import Reach, Site, same_memory


def movable_loads(site: Site, inputs: Sequence[Value], reach: Reach) -> list[Load]:
    """Of the region, and among its `inputs`."""
    activity, flow = reach.activity, reach.flow
    run = (it for function in activity.live for it in activity.instructions(function))
    writes = {it.writes for it in run if it.writes and it.callee not in activity.memory.functions}

    @cache
    def is_unwritten(read: Access) -> bool:
        return not any(same_memory(read, write) for write in writes)

    def is_input(it: Value) -> bool:
        is_varied = isinstance(it.type, FloatType) and activity.is_varied(it)
        return is_varied and isinstance(it, Load) and it.reads is not None and is_unwritten(it.reads)

    def parts(value: Value) -> Sequence[Value]:
        is_carried = isinstance(value, Phi) and value.block is flow.loop_of[value.block].header
        return () if is_carried or isinstance(value, Load) else inputs_of(value)

    used = [*inputs, *reach.run_in(site)]
    tested = reachable((operand for test in site.tests for operand in test.operands), parts)
    derived = reachable((value for value in inputs if not is_input(value)), parts)
    fixed = [*tested, *derived, *(it for it in used if not is_input(it))]
    held: set[Access] = {it.reads for it in fixed if isinstance(it, Instruction) and it.reads}
    # What is tested may have come from an input by way of memory, or of a loop's variable.
    hidden: list[Hashable] = [(v, 0) for v in tested if not is_input(v) and not parts(v)]
    sources = {node for node in reachable(hidden, activity.sources) if isinstance(node, Object)}
    return [
        it
        for it in dict.fromkeys(used)
        if isinstance(it, Load) and it.reads and is_input(it)
        and sources.isdisjoint(activity.memory.targets(it.address))
        and not any(same_memory(it.reads, other) for other in held)
    ]  # fmt: skip
