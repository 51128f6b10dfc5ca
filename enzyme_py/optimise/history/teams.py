"""What lets a parallel region run again and give the same values?

Each thread must get the same iterations, and sums must be formed in the same order. Reductions add in the order of the
threads. Schedules and `single` are given a fixed outcome, which is one that OpenMP allows. Locks and atomic operations
have none, and so prevent a replay.
"""

from collections.abc import Iterable

from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.values import Int, Symbol
from enzyme_py.rules.libraries import OPENMP

_REPEATED = (
    *("__kmpc_global_thread_num", "__kmpc_push_", "__kmpc_for_static_", "__kmpc_dispatch_"),
    *("__kmpc_single", "__kmpc_end_single", "__kmpc_mas", "__kmpc_end_mas"),
    *("omp_get_thread_num", "omp_get_num_threads", "omp_get_max_threads", "omp_in_parallel", "omp_get_level"),
    *(OPENMP + "operation." + name for name in ("barrier.", "event.", "take_turn.", "pass_turn.")),
    OPENMP + "event.keep_before",
)
_BY_THE_FIRST = {"__kmpc_single": "__kmpc_master", "__kmpc_end_single": "__kmpc_end_master"}
_STATIC_CHUNKS, _STATIC, _DYNAMIC, _SCHEDULE_BITS = 33, 34, 35, 0xFF
"""The run-time library's numbers. Higher bits are modifiers."""


def is_teamwork(it: Instruction) -> bool:
    """Whether it is a call that shares out work or orders threads, and that a replay must make too."""
    return it.callee.startswith(_REPEATED)


def changes_teams(it: Instruction) -> bool:
    return it.callee.startswith("omp_set_") and not it.callee.endswith("_lock")


def fix_outcomes(code: Iterable[Instruction]) -> None:
    for call in (it for it in code if isinstance(it, Call)):
        if call.callee in _BY_THE_FIRST:
            call.function = Symbol(_BY_THE_FIRST[call.callee])
        elif call.callee.startswith("__kmpc_dispatch_init_"):
            asked = call.operands[2]
            has_chunks = isinstance(asked, Int) and asked.value & _SCHEDULE_BITS in (_STATIC_CHUNKS, _DYNAMIC)
            call.set_operand(2, Int(asked.type, _STATIC_CHUNKS if has_chunks else _STATIC))
