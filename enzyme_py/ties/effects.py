"""What a trial, which must change nothing, does about each call."""

from enum import Enum, auto

from enzyme_py.analysis.memory.points_to import Memory
from enzyme_py.analysis.purity import only_computes
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.types import PTR
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does
from enzyme_py.rules.libraries import OPENMP
from enzyme_py.rules.tables import Effect

GUARDS = ("__cxa_guard_acquire", "__cxa_guard_release")
_ATOMIC_SUM = OPENMP + "operation.add_"
_IDLE = ("stacksave", "stackrestore", "prefetch", "sideeffect", "donothing")


class Treatment(Enum):
    REPEAT = auto()
    """It touches no memory."""
    READ = auto()
    """It only reads memory."""
    PRINT = auto()
    """Only the plain arm makes it, and once."""
    IMITATE = auto()
    """The trial has a version of its own."""
    SKIP = auto()
    GIVE_UP = auto()
    DOUBT = auto()
    """It cannot be tried, but computes no active float."""
    UNKNOWN = auto()


def treatment_of(call: Instruction, memory: Memory) -> Treatment:
    assert isinstance(call, Call)
    effect, name = memory.calls.of(call), call.callee
    if name in memory.functions or name in GUARDS or effect.does in (Does.COPY, Does.FILL):
        return Treatment.IMITATE
    if effect.does in (Does.ALLOCATE, Does.REALLOCATE, Does.FREE) or name.startswith(_ATOMIC_SUM):
        return Treatment.IMITATE
    if effect.operation and effect.operation.part("writes"):
        return Treatment.IMITATE
    if intrinsic_name(name) in _IDLE or name in (builtins.STOP, builtins.MARK, builtins.RELEASE):
        return Treatment.SKIP
    if effect.does is Does.RULE:
        return Treatment.REPEAT if only_computes(name, memory.calls, may_read=True) else Treatment.UNKNOWN
    if effect.formula or (effect.is_on_registers and not call.writes):
        return Treatment.REPEAT
    if name.startswith(("__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow")) or effect.does is Does.REFUSE:
        return Treatment.GIVE_UP
    if not effect.entry or name.startswith((builtins.TRIAL, builtins.MEND, builtins.CLOSE_TRIALS)):
        return Treatment.UNKNOWN
    return _of_library(call, effect.entry, memory)


def _of_library(call: Call, entry: Effect, memory: Memory) -> Treatment:
    module, written = memory.book.module, [call.operands[k] for k in entry.written(len(call.arguments))]
    declared = module.header(call.callee).attributes if call.callee in module.functions else call.details.attributes
    touches = call.details.attributes.get("memory") or declared.get("memory")
    if touches == "none" or call.callee.startswith("omp_get_"):
        return Treatment.REPEAT
    if touches in ("read", "argmem: read"):
        return Treatment.READ
    changed = memory.reach([pointer for pointer in written if pointer.type == PTR])
    is_outside = all(o.origin in (Origin.GLOBAL, Origin.UNKNOWN) or not (o.is_own or o.duplicated) for o in changed)
    is_output = (entry.stream and len(written) <= 1 and entry.kind != "parse") or is_outside
    return Treatment.PRINT if is_output and (not call.users or entry.returns == 0) else Treatment.DOUBT
