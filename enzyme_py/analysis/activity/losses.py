"""Finds each way in which a derivative would be lost without a word, so that we can refuse instead.

A value is tainted when it depends on an active input through something that has no derivative. That is harmless until
it reaches an active output as a float: a hash of a double may pick a bucket, and a logger may print it.
"""

from collections.abc import Iterator, Mapping, Sequence

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.approximations import fine_conversions
from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.taint import Taint, holds_floats, touches_varied
from enzyme_py.analysis.activity.terms import Kind
from enzyme_py.analysis.activity.text import taint_copied_bytes, taint_parsed_text
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.ops import BINARY, Call, Instruction, Load, Store
from enzyme_py.ir.storage import ANYWHERE, Offsets, Origin
from enzyme_py.ir.types import FLOAT, PTR, IntType
from enzyme_py.ir.values import Constant
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does

_ONLY_READS = ("none", "read", "argmem: read")
_NO_EVIDENCE = "these bytes have a shadow and become a float, but nothing shows whether they were one"
_HARMLESS = ("prefetch", "stack", "objectsize", "is.constant", "eh.", "var.")


def find_losses(activity: Activity) -> list[Diagnostic]:
    memory, taint = activity.memory, Taint(activity, text=False)
    for it, terms in activity.terms.items():
        if any(term.kind is Kind.BROKEN and term.source in activity.varied for term in terms):
            taint.value(it, it)
    for it in fine_conversions(activity):
        taint.value(it, it)
    for read in activity.reads:
        if _reads_part_of_a_float(read, activity):
            taint.value(read.value, read.instruction)
    untyped = dict.fromkeys(r.instruction for r in activity.reads if _computes_with_unknown_bytes(r, activity))
    for load in untyped:
        taint.value(load, load)
    calls = [i for f in activity.live for i in activity.calls(f) if i not in activity.frozen]
    taint_copied_bytes(calls, taint)
    _taint_unknown_calls(calls, taint)
    taint_parsed_text(calls, taint)
    taint.spread()
    found = [
        errors.unknown_type(it, _NO_EVIDENCE) if it in untyped else errors.no_derivative(it, memory.calls)
        for it in taint.blamed
    ]
    return [*found, *_stores_without_shadow(activity), *_stores_behind_shadows(activity)]


def writes_that_matter(writes: Mapping[Transfer, Mapping[Object, Offsets]], activity: Activity) -> list[Instruction]:
    """Those whose floats reach an active output, if what they write has no derivative."""
    taint = Taint(activity, text=False)
    for write, places in writes.items():
        for target, at in places.items():
            taint.bytes(target, at, write.size, write.instruction)
            if target in activity.visible and holds_floats(target, at, write.size):
                taint.blamed[write.instruction] = None
    taint.spread()
    return list(taint.blamed)


def _reads_part_of_a_float(read: Transfer, activity: Activity) -> bool:
    type = read.value.type.scalar
    if not isinstance(type, IntType) or type.bits == 1 or read.instruction in activity.frozen:
        return False
    layout = activity.memory.layout(read.value)
    if layout.floats or layout.integers or layout.pointers:
        return False
    places = activity.memory.places(read.instruction, read.pointer)
    return any(target in activity.varied and holds_floats(target, at, read.size) for target, at in places.items())


def _computes_with_unknown_bytes(read: Transfer, activity: Activity) -> bool:
    """Of the caller's, which may be the bits of floats that the function never uses as such."""
    load, memory = read.instruction, activity.memory
    if not (isinstance(load, Load) and isinstance(load.type, IntType)) or load in activity.frozen:
        return False
    is_unknown = any(target.duplicated and not target.facts for target in memory.targets(read.pointer))
    return is_unknown and load.type.size >= FLOAT.size and any(user.op in BINARY for user in load.users)


def _taint_unknown_calls(calls: Sequence[Call], taint: Taint) -> None:
    activity, memory, book = taint.activity, taint.memory, taint.memory.book
    direct = [c for c in calls if memory.calls.of(c).does is Does.UNKNOWN and isinstance(c.function, Constant)]
    direct += [c for c in calls if memory.calls.of(c).does is Does.INTRINSIC and _takes_memory(c)]
    if book.options.bodiless_inactive:
        direct = [call for call in direct if not call.callee]
    touching = [call for call in direct if touches_varied(call, activity)]
    exported = [o for o in memory.symbols.values() if o in activity.varied and _is_exported(o, activity)]
    for call in direct:
        for argument in filter(activity.floats, call.arguments):
            taint.unknown_users[argument].append(call)
        declared = book.module.header(call.callee).attributes if call.callee in book.module.functions else NONE
        touched = (declared | call.details.attributes).get("memory")
        # A function that was handed an active value may keep it, and hand it back from any later call.
        remembers = call.callee and touched != "none" and (touching or exported)
        if call in touching or remembers:
            taint.value(call, call)
            for target in () if touched in _ONLY_READS else memory.reach(call.arguments):
                if not target.read_only:
                    taint.bytes(target, ANYWHERE, None, call)
                    if target in activity.visible or activity.is_active(target):
                        taint.blamed[call] = None


def _takes_memory(call: Call) -> bool:
    name = intrinsic_name(call.callee)
    has_pointers = call.type != PTR and any(v.type.scalar == PTR for v in call.arguments)
    return bool(name) and has_pointers and not name.startswith(_HARMLESS)


def _is_exported(target: Object, activity: Activity) -> bool:
    module = activity.memory.book.module
    return target.origin is Origin.GLOBAL and {"internal", "private"}.isdisjoint(module.variable(target.name).linkage)


def refused_calls(activity: Activity) -> Iterator[Diagnostic]:
    """Dead ends count here: a `longjmp` is one."""
    for function in activity.memory.functions.values():
        for call in () if function.is_frozen else function.every(Call):
            if (effect := activity.memory.calls.of(call).entry) and effect.kind == "refuse":
                yield errors.unsupported(call, effect.why)


def has_no_shadow(target: Object) -> bool:
    return not (target.is_own or target.duplicated or target.lent or target.origin in (Origin.GLOBAL, Origin.FUNCTION))


def stores_varied(write: Transfer, activity: Activity) -> bool:
    varied = write.value in activity.varied or activity.is_varied(write.value)
    return varied and write.instruction not in activity.frozen


def may_never_run(write: Transfer, activity: Activity) -> bool:
    """Whether a store that can only reach a library's memory stops the program, in place of being refused.

    An indirect call may go to unknown code, which may put its pointers into what it is given. A field that nothing else
    sets, such as a buffer that is not in use, then has no other target.
    """
    memory = activity.memory
    if not (
        isinstance(write.instruction, Store) and stores_varied(write, activity) and memory.world in activity.useful
    ):
        return False
    indirect = (call for call in memory.unknown_calls if not isinstance(call.function, Constant))
    return list(memory.targets(write.pointer)) == [memory.world] and any(
        touches_varied(it, activity) for it in indirect
    )


def _stores_without_shadow(activity: Activity) -> Iterator[Diagnostic]:
    """A store that may also go to shadowed memory is tested at run time instead."""
    for write in activity.writes:
        targets = activity.memory.targets(write.pointer)
        if stores_varied(write, activity) and all(has_no_shadow(o) or o.read_only for o in targets):
            lost = [o for o in targets if o in activity.useful and not o.read_only]
            if lost and not may_never_run(write, activity):
                yield errors.lost_in_constant(write.instruction, lost[0])


def _stores_behind_shadows(activity: Activity) -> Iterator[Diagnostic]:
    """A store through a pointer that was declared a constant would leave the old value's derivative in place."""
    for call, alias in activity.memory.detached.items():
        if any(map(activity.is_active, activity.memory.reach(call.arguments))):
            writes = (write for write in activity.writes if alias in activity.memory.targets(write.pointer))
            yield from (errors.store_behind_shadow(write.instruction) for write in writes)
