"""Follows what depends on an active input through something that has no derivative. See `losses.py`."""

from collections import defaultdict

from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.terms import Kind
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import PTR, FloatType, words
from enzyme_py.ir.values import Value
from enzyme_py.rules.calls import Does

_ENDS_TAINT = words("icmp fcmp fptosi fptoui sitofp uitofp getelementptr br switch alloca")


def holds_floats(target: Object, at: Offsets, size: int | None) -> bool:
    facts = target.facts.values()
    return any(isinstance(f.type, FloatType) and f.strength and f.at.overlaps(f.type.size, at, size) for f in facts)


def touches_varied(call: Call, activity: Activity) -> bool:
    objects = activity.memory.reach(call.arguments)
    return any(map(activity.is_varied, call.arguments)) or any(o in activity.varied for o in objects)


class Taint:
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
