"""Finds each way in which a derivative would be lost without a word, so that we can refuse instead.

A value is tainted when it depends on an active input through something that has no derivative. That is harmless until
it reaches an active output as a float: a hash of a double may pick a bucket, and a logger may print it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.approximations import fine_conversions
from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.order import from_the_first_of
from enzyme_py.analysis.activity.terms import Kind
from enzyme_py.analysis.memory.containers import STRING_BYTES, writes_characters
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import constant_size
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import BINARY, Call, Instruction, Load, Store
from enzyme_py.ir.storage import ANYWHERE, Offsets, Origin
from enzyme_py.ir.types import FLOAT, I64, PTR, FloatType, IntType, words
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does

_ENDS_TAINT = words("icmp fcmp fptosi fptoui sitofp uitofp getelementptr br switch alloca")
_ONLY_READS = ("none", "read", "argmem: read")
_INSERTERS = ("_ZStls", "_ZSt16__ostream_insert", "_ZSt4endl", "_ZSt4ends", "_ZSt5flush")
_POINTS_TO_TEXT = re.compile(
    r"_ZNK?St7__cxx1112basic_string.*|_ZSt16__ostream_insert.*|(__)?(st[rp]n?c(py|at)|(f|s|sn)?printf|f?puts)(_chk)?"
)
_NO_EVIDENCE = "these bytes have a shadow and become a float, but nothing shows whether they were one"
_HARMLESS = ("prefetch", "stack", "objectsize", "is.constant", "eh.", "var.")


def holds_floats(target: Object, at: Offsets, size: int | None) -> bool:
    facts = target.facts.values()
    return any(isinstance(f.type, FloatType) and f.strength and f.at.overlaps(f.type.size, at, size) for f in facts)


def touches_varied(call: Call, activity: Activity) -> bool:
    objects = activity.memory.reach(call.arguments)
    return any(map(activity.is_varied, call.arguments)) or any(o in activity.varied for o in objects)


class _Taint:
    """Spreads taint from its origins. Taint that is `text` is harmless until it is parsed."""

    def __init__(self, activity: Activity, text: bool) -> None:
        self.activity, self.memory, self._text = activity, activity.memory, text
        self.values: dict[Value, Instruction] = {}
        self.objects: dict[Object, Instruction] = {}
        self.blamed: dict[Instruction, None] = {}
        self._users: defaultdict[Value, list[Value]] = defaultdict(list)
        self._writes: defaultdict[Value, list[Transfer]] = defaultdict(list)
        self._readers: defaultdict[Object, list[tuple[Transfer, Offsets]]] = defaultdict(list)
        self._pending: list[Value] = []
        self._tainted: set[tuple[Object, Offsets, int | None]] = set()
        self._indexed = False
        self.unknown_users: defaultdict[Value, list[Instruction]] = defaultdict(list)
        self._feeds: dict[Instruction, Instruction] = {}

    def _index(self) -> None:
        self._indexed = True
        activity, functions = self.activity, self.memory.functions
        for it, terms in activity.terms.items():
            if it.op not in _ENDS_TAINT:
                # Replacing the exponent makes a float again of a mantissa that was tainted on its own.
                healed = {t.operand for t in terms if t.kind is Kind.EXPONENT and it.op == "or"}
                # The exponent of `powi` is used as a number, like the operand of `sitofp`.
                if formula := (effect := self.memory.calls.of(it)).formula:
                    healed |= {k for k, name in enumerate(formula.arguments) if name in formula.integers}
                for k, operand in enumerate(it.operands):
                    if k not in healed and effect.does is not Does.CONSTANT:
                        self._users[operand].append(it)
        for call in (i for f in activity.live for i in activity.calls(f) if i.callee in functions):
            for argument, parameter in zip(call.arguments, functions[call.callee].parameters, strict=True):
                self._users[argument].append(parameter)
            for block in activity.flows[call.callee].returns:
                for result in block.terminator.operands:
                    self._users[result].append(call)
        for write in activity.writes:
            self._writes[write.value].append(write)
        for read in activity.reads:
            for target, at in self.memory.places(read.instruction, read.pointer).items():
                self._readers[target].append((read, at))

    def value(self, value: Value, origin: Instruction) -> None:
        if value not in self.values and value.type != PTR and value not in self.activity.frozen:
            self.values[value] = origin
            self._pending.append(value)

    def bytes(self, target: Object, at: Offsets, size: int | None, origin: Instruction) -> None:
        if not self._indexed:
            self._index()
        if (target, at, size) in self._tainted:
            return
        self._tainted.add((target, at, size))
        self.objects.setdefault(target, origin)
        for read, place in self._readers[target]:
            if at.overlaps(size, place, read.size):
                self.value(read.value, origin)

    def spread(self) -> None:
        if self._pending and not self._indexed:
            self._index()
        activity = self.activity
        while self._pending:
            value = self._pending.pop()
            origin = self.values[value]
            moves_floats = (
                value in self.memory.transits and activity.is_active(value) and self.memory.layout(value).floats
            )
            if not self._text and (activity.is_useful(value) or moves_floats):
                self.blamed[origin] = None
                continue
            # What feeds another call without a derivative is needed by it, so both are reported in one run.
            self._feeds.update(dict.fromkeys(self.unknown_users.get(value, ()), origin))
            for user in self._users[value]:
                self.value(user, origin)
            for write in self._writes[value]:
                for target, at in self.memory.places(write.instruction, write.pointer).items():
                    self.bytes(target, at, write.size, origin)
                    if not self._text and target in activity.visible and holds_floats(target, at, write.size):
                        self.blamed[origin] = None
        self.blamed = reachable(self.blamed, lambda call: [self._feeds[call]] if call in self._feeds else [])


def find_losses(activity: Activity) -> list[Diagnostic]:
    memory, taint = activity.memory, _Taint(activity, text=False)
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
    _taint_copied_bytes(calls, taint)
    _taint_unknown_calls(calls, taint)
    _taint_parsed_text(calls, taint)
    taint.spread()
    found = [
        errors.unknown_type(it, _NO_EVIDENCE) if it in untyped else errors.no_derivative(it, memory.calls)
        for it in taint.blamed
    ]
    return [*found, *_stores_without_shadow(activity), *_stores_behind_shadows(activity)]


def writes_that_matter(writes: Mapping[Transfer, Mapping[Object, Offsets]], activity: Activity) -> list[Instruction]:
    """Those whose floats reach an active output, if what they write has no derivative."""
    taint = _Taint(activity, text=False)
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


def _taint_unknown_calls(calls: Sequence[Call], taint: _Taint) -> None:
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


def _taint_copied_bytes(calls: Sequence[Call], taint: _Taint) -> None:
    """What copies text also copies the bytes of a float, as `append((char *)&x, sizeof x)` does, but not its shadow."""
    activity, memory = taint.activity, taint.memory
    copies = {call: entry for call in calls if (entry := memory.calls.of(call).entry) and entry.kind == "format"}
    count, streamed = -1, list[Instruction]()
    while copies and count != (count := len(copies)):
        taint.spread()
        for call, effect in list(copies.items()):
            origins = [taint.values[v] for v in call.arguments if v in taint.values]
            origins += [taint.objects[o] for o in memory.reach(call.arguments) if o in taint.objects]
            origins += [call] * _is_given_float_bytes(call, activity) + streamed[: effect.stream]
            if origins:
                streamed += origins[: copies.pop(call).stream]
                taint.value(call, origins[0])
            for k in effect.written(len(call.arguments)):
                for target, at in memory.targets(call.operands[k]).items():
                    _overwrite(target, at, call, origins[:1], taint)
                    is_active = _writes_plain_bytes(call, k) and at.stride != 1 and activity.is_active(target)
                    if is_active and _leads_to_floats(target, at, 1, memory.world):
                        taint.blamed[call] = None


def _is_given_float_bytes(call: Call, activity: Activity) -> bool:
    """A pointer is followed by its length, or by the end of its range. Text that has neither starts where it points."""
    memory = activity.memory
    for k, (given, after) in enumerate(zip(call.arguments, (*call.arguments[1:], None), strict=False)):
        if isinstance(given.type, IntType) and activity.is_varied(given):
            return True
        is_destination = k == 0 and writes_characters(call)
        for target, at in memory.targets(given).items() if given.type == PTR and not is_destination else ():
            is_bounded = after and (after.type == I64 or target in memory.targets(after))
            size = constant_size(after) if after and is_bounded else 1
            is_object = k == 0 and call.callee.startswith(("_ZN", "_R", *_INSERTERS))
            if target in activity.varied and not is_object and _leads_to_floats(target, at, size, memory.world):
                return True
    return False


def _leads_to_floats(target: Object, at: Offsets, size: int | None, world: Object) -> bool:
    """A `std::string` starts with a pointer. Floats among its characters are known by lying anywhere in its owner."""
    facts = target.facts.values()
    is_string = size == 1 and any(f.type is PTR and f.at.overlaps(8, at, 1) for f in facts)
    if is_string or (at.stride == 1 and world in target.pointees()):
        return any(isinstance(f.type, FloatType) and f.at.stride == 1 for f in facts)
    return holds_floats(target, at, size)


def _writes_plain_bytes(call: Call, operand: int) -> bool:
    """And not a string object or a C string, which nobody reads as floats. `strncpy` fills a field of any type."""
    if call.callee.startswith("_Z"):
        return operand > 0
    return not writes_characters(call) or "ncpy" in call.callee


def _overwrite(target: Object, at: Offsets, call: Call, origins: Sequence[Instruction], taint: _Taint) -> None:
    """What is written may be a `std::string`, with its characters inside it or in a buffer that is not ours."""
    activity, size = taint.activity, STRING_BYTES if call.callee.startswith("_Z") else 1
    for origin in origins:
        if target not in activity.varied or _leads_to_floats(target, at, size, taint.memory.world):
            taint.bytes(target, at, None, origin)
        for buffer in (o for cell, held in target.cells.items() if cell.overlaps(8, at, 8) for o in held):
            if not buffer.is_own:
                taint.bytes(buffer, ANYWHERE, None, origin)


def _formats_varied(call: Call, activity: Activity) -> bool:
    """A name that lies in one struct with active floats says nothing of them."""
    if _POINTS_TO_TEXT.fullmatch(call.callee):
        given = (value for value in call.arguments if value.type != PTR)
        return any(map(activity.is_varied, given)) or _is_given_float_bytes(call, activity)
    return touches_varied(call, activity)


def _taint_parsed_text(calls: Sequence[Call], taint: _Taint) -> None:
    activity, memory = taint.activity, taint.memory
    effects = [(call, effect) for call in calls if (effect := memory.calls.of(call).entry)]
    if not any(effect.kind == "parse" for _, effect in effects):
        return
    sources = [call for call, effect in effects if effect.kind == "format" and _formats_varied(call, activity)]
    sources += [call for call, _ in effects if any(v in taint.values for v in call.arguments)]
    # Settings that are read before anything is logged cannot come from the log.
    late = from_the_first_of(sources, activity)
    text, count = _Taint(activity, text=True), -1
    while count != (count := len(text.objects) + len(text.values)):
        for call, effect in (pair for pair in effects if pair[0] in late):
            reads_text = any(o in text.objects for o in memory.reach(call.arguments))
            reads_text |= any(v in text.values or v in taint.values for v in call.arguments)
            if effect.kind == "parse" and (reads_text or (effect.stream and memory.world in text.objects)):
                text.value(call, call)
            if effect.kind == "format" and (reads_text or _formats_varied(call, activity)):
                written = memory.reach([call.operands[k] for k in effect.written(len(call.arguments))])
                for target in [*written, *[memory.world] * effect.stream]:
                    text.bytes(target, ANYWHERE, None, call)
        text.spread()
    for call, effect in effects:
        if effect.kind == "parse":
            read = memory.reach([call.operands[k] for k in effect.reads if k < len(call.arguments)])
            is_tainted = call in late and any(o in text.objects for o in [*read, *[memory.world] * effect.stream])
            for k in effect.written(len(call.arguments)):
                behind = dict.fromkeys(memory.reach([call.operands[k]]) if effect.indirect else (), ANYWHERE)
                for target, at in (behind | memory.targets(call.operands[k])).items():
                    if is_tainted:
                        taint.bytes(target, at, None, call)
                    if activity.is_active(target) and holds_floats(target, at, 1):
                        taint.blamed[call] = None
            if is_tainted:
                taint.value(call, call)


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
