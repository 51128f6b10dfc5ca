"""Turns linear code into code that hashes all that decides which inputs each output depends on.

That is the path through the linear instructions, and the addresses of their shadows. Both follow from a few *sources*:
integers and pointers that are loaded or returned, and comparisons of floats. Two runs whose sources agree have the same
pattern. In doubt a value is a source, which costs time; the opposite mistake would drop an entry.

What no source needs is deleted, so where nothing depends on a float, hardly anything runs.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Block, Function, erase
from enzyme_py.ir.ops import (
    BINARY,
    Alloca,
    Atomic,
    Call,
    Compare,
    Instruction,
    Load,
    Offset,
    Phi,
    Select,
    Store,
    inputs_of,
    new_slot,
)
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I64, PTR, IntType, words
from enzyme_py.ir.values import Argument, Int, Role, Value, i64
from enzyme_py.jacobians.ops import AtomicUnion, InputAt
from enzyme_py.jacobians.run import PREFIX
from enzyme_py.linear.ops import Choose, Linear, ShadowAccess, ShadowCopy, ShadowWrite
from enzyme_py.linear.program import Routine
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does

_MULTIPLIER = Int(I64, -0x61C8864680B583EB)
_TRANSPARENT = BINARY | words("trunc zext sext freeze ptrtoint inttoptr icmp select getelementptr phi")
_SHADOWS = "the shadows that the function makes"


def take_signature(routines: Sequence[Routine], calls: Calls, outputs: Collection[Storage]) -> None:
    """Each routine's last parameter is where its caller wants the hash. `outputs` is memory that nobody will read."""
    functions = [routine.function for routine in routines]
    sources = _Sources(functions, calls).found()
    for routine in routines:
        _hash(routine, sources, {function.name for function in functions})
    _erase_needless(functions, calls, outputs)


class _Sources:
    """A backward slice, with control dependence, from all that writes a shadow."""

    def __init__(self, functions: Sequence[Function], calls: Calls) -> None:
        self._calls, self._named = calls, {function.name: function for function in functions}
        self._forks = {block: forks for f in functions for block, forks in _control_dependence(Flow(f)).items()}
        self._live = [it for block in self._forks for it in block.instructions]
        self._passed = defaultdict[Value, list[Value]](list)
        for call in (it for it in self._live if isinstance(it, Call) and it.callee in self._named):
            for parameter, argument in zip(self._named[call.callee].parameters, call.arguments, strict=True):
                self._passed[parameter].append(argument)
        self._sources, self._blocks = dict[Value, None](), dict[Value, None]()

    def found(self) -> Collection[Value]:
        starts = list[Value]()
        for it in self._live:
            if isinstance(it, (ShadowWrite, ShadowCopy, AtomicUnion)):
                starts.append(it)
            elif it.callee in self._named:
                starts += self._forks[it.block]
        reachable(starts, self._deciders)
        # A pointer that is loaded says which block it is in only if the blocks' addresses are known too.
        has_addresses = any(map(_may_be_shadow, self._sources))
        return self._sources | self._blocks if has_addresses else self._sources

    def _deciders(self, value: Value) -> Iterator[Value]:
        if isinstance(value, Argument):
            yield from self._passed[value]
            if not self._passed[value]:
                self._sources[value] = None
        if not isinstance(value, Instruction) or value.block not in self._forks:
            return
        yield from self._forks[value.block]
        if isinstance(value, Phi):
            yield from self._edges(value)
        if isinstance(value, Linear):
            yield from value.tangents
            if isinstance(value, (ShadowAccess, Choose, InputAt, AtomicUnion)):
                yield from value.residuals
            elif isinstance(value, ShadowCopy):
                yield from (value.to, value.source, value.size, value.is_active)
        elif value.op in ("br", "switch"):
            yield from value.operands
        elif isinstance(value, Alloca) or self._calls.of(value).does is Does.ALLOCATE:
            self._blocks[value] = None
        elif isinstance(value, Compare) and value.left.type == PTR:
            yield from self._compared(value)
        elif self._follows_from_operands(value):
            yield from value.arguments if isinstance(value, Call) else value.operands
        else:
            self._sources[value] = None

    def _edges(self, phi: Phi) -> Iterator[Value]:
        for block in (block for block in phi.targets if block in self._forks):
            yield from self._forks[block]
            if block.terminator.op != "invoke":
                yield block.terminator

    def _follows_from_operands(self, it: Instruction) -> bool:
        """A distance or an alignment is a source itself, as it stays the same where the addresses do not."""
        operands = it.arguments if isinstance(it, Call) else it.operands
        if (it.op == "sub" and all(map(_is_address, operands))) or (it.op == "and" and _is_address(operands[0])):
            return False
        is_plain = it.op in _TRANSPARENT or self._calls.of(it).is_pure
        return is_plain and all(isinstance(v.type, IntType) or v.type == PTR for v in operands)

    def _compared(self, test: Compare) -> Iterator[Value]:
        """Pointers that are stepped on from the same one compare as their offsets do."""
        steps = reachable(test.operands, _stepped_from)
        if sum(not _stepped_from(value) for value in steps) != 1:
            self._sources[test] = None
            return
        for it in (it for it in steps if isinstance(it, Instruction) and _stepped_from(it)):
            yield from self._forks.get(it.block, ())
            yield from self._edges(it) if isinstance(it, Phi) else (v for v in it.operands if v.type != PTR)


def _stepped_from(pointer: Value) -> Sequence[Value]:
    return [v for v in pointer.operands if v.type == PTR] if isinstance(pointer, (Offset, Phi, Select)) else ()


def _is_address(word: Value) -> bool:
    terms = reachable(
        [word], lambda v: v.operands if isinstance(v, Instruction) and v.op in ("add", "lshr", "trunc") else ()
    )
    return any(isinstance(term, Instruction) and term.op == "ptrtoint" for term in terms)


def _may_be_shadow(source: Value) -> bool:
    is_shadow_word = isinstance(source, Load) and source.reads is not None and source.reads.shadow
    return isinstance(source, Instruction) and (source.type == PTR or is_shadow_word or source.mirrors is not None)


def _control_dependence(flow: Flow) -> dict[Block, list[Value]]:
    """For each block that can return, the branches that decide whether it runs. An `invoke` is left to `_hash`."""
    forks: dict[Block, list[Value]] = {block: [] for block in flow.order}
    after = flow.post_dominators().parent if flow.returns else {}
    for block in (b for b in after if len(flow.successors(b)) > 1):
        for arm in flow.successors(block):
            while arm is not after[block]:
                forks[arm].append(_Thrown(block) if block.terminator.op == "invoke" else block.terminator)
                arm = after[arm]
    return forks


class _Thrown(Instruction):
    """Stands for the choice that an `invoke` makes, which depends on no value of ours."""

    def __init__(self, block: Block) -> None:
        super().__init__("br", block.terminator.type)
        self.block = block


def _mixed(build: Builder, state: Value, word: Value) -> Value:
    """One-to-one in each operand, so a single word that changes always changes the hash."""
    turned = build.intrinsic("fshl", state, state, i64(29))
    return build.binary("mul", build.binary("xor", turned, word), _MULTIPLIER)


def _hash(routine: Routine, sources: Collection[Value], linear: Collection[str]) -> None:
    function = routine.function
    insertions, flow, result = Insertions(function), Flow(function), function.parameters[-1]
    state = insertions.at_entry().emit(new_slot(I64, "signature"))
    insertions.at_entry().store(_MULTIPLIER, state)

    def take_in(build: Builder, word: Value, into: Value = state) -> None:
        build.store(_mixed(build, build.load(I64, into), word), into)

    for value in (value for value in (*function.parameters, *function.instructions()) if value in sources):
        build = insertions.after(value)
        frozen = build.op("freeze", value.type, value)
        for shift in range(0, value.type.bits if isinstance(value.type, IntType) else 1, 64):
            take_in(build, build.resize(build.binary("lshr", frozen, shift) if shift else frozen, I64))
    # Where an exception came from is not known, so a run that catches one is like no other.
    for block in (block for block in flow.order if any(it.op == "landingpad" for it in block.instructions)):
        take_in(insertions.at_start(block), builtins.call(insertions.at_start(block), I64, PREFIX + "novelty"))
    for call in (call for call in function.every(Call) if call.callee in linear):
        call.set_operand(len(call.arguments) - 1, state)
    for block in flow.returns:
        build = insertions.before(block.terminator)
        if routine.is_region:
            # The threads end in any order.
            own = _mixed(build, build.load(I64, state), i64(0))
            total = build.emit(Atomic("atomicrmw", I64, [result, own]))
            total.operation, total.ordering, total.align = "add", ("monotonic",), I64.align
        else:
            take_in(build, build.load(I64, state), result)
    insertions.splice()


def _erase_needless(functions: Sequence[Function], calls: Calls, outputs: Collection[Storage]) -> None:
    """Control flow stays as it is, and so do all effects that can be seen from outside."""
    everything, names = [it for f in functions for it in f.instructions()], {f.name for f in functions}
    writers, kept = defaultdict[object, list[object]](list), list[object]()

    def is_private(target: Storage) -> bool:
        return (target.is_own and not target.escaped) or (target in outputs and not target.held)

    for it in everything:
        effect = calls.of(it)
        is_write = (isinstance(it, Store) and not it.flags and not it.ordering) or effect.does in (Does.COPY, Does.FILL)
        if isinstance(it, Linear):
            kept += [it] * (isinstance(it, ShadowCopy) and bool(it.layout.pointers))
        elif is_write and it.role is Role.ZEROING:
            writers[_SHADOWS].append(it)
        elif is_write and it.writes and not it.writes.shadow and all(map(is_private, it.writes.objects)):
            for target in it.writes.objects:
                writers[target].append(it)
        elif not _only_computes(it, effect.is_pure):
            kept.append(it)
    held = [target for target in writers if isinstance(target, Storage) and target.held]

    def needs(node: object) -> Iterator[object]:
        yield from writers.get(node, ())
        if isinstance(node, Instruction):
            yield from inputs_of(node)
            if node.reads:
                yield from [_SHADOWS] if node.reads.shadow else node.reads.objects
            elif isinstance(node, ShadowCopy):
                yield from (_SHADOWS, *node.primal.points_to)
            elif isinstance(node, Load):
                yield from node.address.points_to
            elif isinstance(node, Call) and node.callee not in names and _may_read(node, calls):
                yield from (_SHADOWS, *held, *(target for v in node.arguments for target in v.points_to))

    needed = reachable(kept, needs)
    erase([it for it in everything if it not in needed])


def _only_computes(it: Instruction, is_pure: bool) -> bool:
    if isinstance(it, Call):
        return it.op == "call" and (is_pure or it.details.attributes.get("memory") == "none")
    if isinstance(it, Load):
        return not it.flags and not it.ordering
    return it.type.size > 0 and it.op not in ("atomicrmw", "cmpxchg", "landingpad", "va_arg")


def _may_read(call: Call, calls: Calls) -> bool:
    is_blind = calls.of(call).does in (Does.FILL, Does.FREE, Does.ALLOCATE) or call.callee == builtins.RELEASE
    return not is_blind and any(argument.type == PTR or argument.points_to for argument in call.arguments)
