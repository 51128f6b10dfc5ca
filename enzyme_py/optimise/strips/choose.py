"""Which reverse loops gain by running in strips?

Costs are for one iteration, in multiplications, of which a processor starts two in a cycle.
"""

from collections.abc import Sequence

from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.ops import Instruction, Load
from enzyme_py.ir.values import Int
from enzyme_py.linear.ops import Add, Guard, Linear, Negate, Scale, ShadowAccess, ShadowWrite
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.slots import slot_accesses
from enzyme_py.optimise.streams import rivals
from enzyme_py.optimise.strips.body import Body, read_body
from enzyme_py.optimise.strips.recurrence import Recurrence, roles_of
from enzyme_py.optimise.strips.strip import LEAST_TRIPS, Strip, in_order
from enzyme_py.optimise.strips.write import write_strips
from enzyme_py.optimise.tolerance import Tolerant
from enzyme_py.optimise.vector_math import arithmetic_cost
from enzyme_py.rules import builtins

_LARGEST, _MOST_COLLAPSED = 8000, 6
_GATHER, _SCATTER, _TEST = 1.5, 3.0, 0.5
_LEAST_GAIN = 1.3


def reverse_in_strips(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    is_allowed = settings.options.reassociate and builtins.FLAGS not in settings.mode.state
    has_loops = any(block.reversal for block in routine.function.blocks)
    if not has_loops or routine.is_rare or routine.in_lanes or not is_allowed:
        return [routine]
    function, relaxed, chosen = routine.function, Tolerant(routine.function, settings), list[Strip]()
    slots = slot_accesses(function)
    for loop in Flow(function).loops:
        reversal = loop.header.reversal
        if not reversal or loop.children or (isinstance(reversal.count, Int) and reversal.count.value < LEAST_TRIPS):
            continue
        body = read_body(routine, loop, slots, settings) if len(list(loop.instructions())) <= _LARGEST else None
        if body and (strip := _best(body, settings, relaxed)):
            chosen.append(strip)
    for strip in chosen:
        write_strips(routine, strip, settings)
    return [routine]


def _best(body: Body, settings: Settings, relaxed: Tolerant) -> Strip | None:
    nodes = in_order([*body.writes, *(cell.end for cell in body.cells)])
    roles = roles_of(body.cells, nodes)
    shapes = (False, True) if 0 < len(roles.carried) <= _MOST_COLLAPSED else (False,)
    strips = [Strip(body, nodes, roles, Recurrence(roles.carried, nodes, shape), settings, relaxed) for shape in shapes]
    if not roles.carried and _suits_llvm(strips[0]):
        return None
    best = min(strips, key=_cost)
    alone = max(sum(_work(it) + 2 * _is_guarded(it) for it in nodes), strips[0].recurrence.latency)
    return best if _LEAST_GAIN * _cost(best) < alone else None


def _suits_llvm(strip: Strip) -> bool:
    """Whether the `loops` pass and LLVM's vectoriser do as well: on arrays of structs, but not on a tape's rows."""
    on_tape = (it for it in strip.nodes if isinstance(it, Load) and not it.reads and it in strip.varying)
    return all(stream.stride is not None for stream in strip.body.streams) and all(
        it in strip.body.rising for it in on_tape
    )


def _is_guarded(it: Instruction) -> bool:
    return isinstance(it, Scale) and it.guard is not Guard.NEVER


def _work(it: Instruction) -> float:
    if isinstance(it, (Load, ShadowAccess)):
        return 2 if isinstance(it, ShadowWrite) else 1
    if isinstance(it, Linear):
        return 0.25 if isinstance(it, (Add, Negate)) else 1  # most of those become part of a product
    return arithmetic_cost(it)


def _cost(strip: Strip) -> float:
    body, recurrence, lanes = strip.body, strip.recurrence, strip.lanes
    total: float = recurrence.length + len(strip.outputs) + (len(strip.buffered) + len(strip.tested)) / lanes
    total += sum(pack.cost - len(pack.steps) * len(pack.columns) for pack in strip.packs)
    for it in (it for it in strip.nodes if it in strip.varying):
        if it in strip.on_vectors:
            total += _work(it) / lanes
        elif isinstance(it, (Load, ShadowAccess)):
            total += _SCATTER if isinstance(it, ShadowWrite) else _GATHER
        else:
            total += _work(it) + _GATHER * bool(_work(it))
    tested = {stream for pair in rivals(body.streams) for stream in pair}
    total += _TEST * sum(1 if stream.is_affine else 4 * len(body.spans[stream]) for stream in tested)
    return max(total, recurrence.latency)
