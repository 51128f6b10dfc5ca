"""Makes, of a custom reverse rule, a function that only hashes what the rule reads behind its primal pointers.

What a library overwrites cannot be put back for the rule, since nothing says where it lies. But a hash that differs
between the rule's call and its reverse shows that it has happened. In doubt a read is left out of the hash.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.diagnostics import Refusal
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.edit import remove_unreachable, replace_call, split_block, take_incoming
from enzyme_py.ir.function import Block, Function, erase, replace_uses
from enzyme_py.ir.ops import Alloca, Call, Instruction, Load, MemoryAccess
from enzyme_py.ir.types import I8, I64, PTR, FloatType, Type, integer, is_float
from enzyme_py.ir.values import Argument, Int, Value, i64, real
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.simplify import finished_copies, simplified
from enzyme_py.rules.calls import Calls, Does
from enzyme_py.rules.custom import written_parameters

_MIXER = 0x2545F4914F6CDD1D


def digest_of(reverse: str, types: Sequence[Type], cloner: Cloner) -> Function | None:
    """It takes the arguments of `augmented` and the tape, for a function with parameters of these `types`."""
    module = cloner.book.module
    try:
        if not (name := cloner.name_of(Original(reverse, frozen=True))):
            return None
        functions = simplified({name: cloner.clone(name).clone(name)}, cloner, set())
        function = finished_copies(functions, None, cloner, {})[name]
    except Refusal:
        return None
    *places, count = accumulate((1 if is_float(type) else 2 for type in types), initial=0)
    written = function.parameters[len(function.parameters) - len(written_parameters(module, reverse)) :]
    given = [*written[:count], next((p for p in written[count:] if p.type == PTR), Argument(PTR))]
    if len(written) < count or not (flow := Flow(function)).returns:
        return None
    primals = {given[k] for k, type in zip(places, types, strict=True) if type == PTR}
    reads = _Reads(flow, given, primals, cloner.calls)
    if not reads.hashed:
        return None
    _keep_only(reads, function, flow)
    function.name, function.result, function.parameters = module.fresh_name("enzyme.digest"), I64, given
    function.prefix = NONE
    for parameter in given:
        parameter.attributes = NONE
    return function


def _bases(pointer: Value) -> set[Value]:
    """The parameters, globals and allocations from which it is computed or loaded."""

    def sources(value: Value) -> list[Value]:
        if not isinstance(value, Instruction) or isinstance(value, Call):
            return []
        return [v for v in value.operands if v.type == PTR] or ([] if isinstance(value, Alloca) else [*value.operands])

    return {value for value in reachable([pointer], sources) if not sources(value)}


def _tests(block: Block) -> list[Value]:
    return list(block.terminator.operands) if block.terminator.op in ("br", "switch") else []


class _Reads:
    """Those that can be made with no seed, and without the rule's own writes. The last that is given is the tape."""

    def __init__(self, flow: Flow, given: Sequence[Argument], primals: Collection[Value], calls: Calls) -> None:
        self._given, self._calls = given, calls
        code = list(flow.top.instructions())
        self._steady = {*primals, given[-1]}.difference(*(_bases(v) for it in code for v in self._changed_by(it)))
        self.hashed: list[tuple[Instruction, Value, Value]] = []
        """Each with its address and size."""
        self.skips: dict[Block, Block] = {}
        """From each branch that cannot be decided, to where its arms meet."""
        self._unknown: set[Value] = set()
        self._may_guess = all(trip_count(loop, inductions(loop), at_most=True) for loop in flow.loops)
        self._skip_branches(flow)
        live = reachable([flow.order[0]], lambda b: [self.skips[b]] if b in self.skips else flow.successors(b))
        self.needed = self._slice([test for block in live if block not in self.skips for test in _tests(block)])
        self.guessed = [value for value in self.needed if self._is_seed(value)]
        """Seeds that decide a branch. They are taken to be 1."""
        for it in (it for it in code if it.block in live):
            for address, size in self._read_by(it):
                needed = self._slice([address, size])
                if _bases(address) <= self._steady - {given[-1]} and all(map(self._is_known, needed)):
                    self.hashed.append((it, address, size))
                    self.needed |= needed

    def _skip_branches(self, flow: Flow) -> None:
        after, count = flow.post_dominators(), -1
        while count != (count := len(self.skips)):
            for block in (block for block in flow.order if block not in self.skips):
                if not all(self._is_known(v) or self._is_seed(v) for v in self._slice(_tests(block))):
                    self.skips[block] = after.parent[block]
                    self._unknown.update(after.parent[block].phis if len(flow.successors(block)) > 1 else ())

    def _changed_by(self, it: Instruction) -> list[Value]:
        """A pointer that is stored or handed on counts too."""
        effect = self._calls.of(it)
        if effect.does in (Does.COPY, Does.FILL):
            return [it.operands[0]]
        if isinstance(it, Load) or effect.is_pure or effect.does is Does.FREE:
            return []
        return [v for v in it.operands if v.type == PTR] if isinstance(it, (Call, MemoryAccess)) else []

    def _read_by(self, it: Instruction) -> Iterator[tuple[Value, Value]]:
        if isinstance(it, Load) and not it.flags:
            yield it.address, i64(it.type.size)
        elif self._calls.of(it).does is Does.COPY:
            yield it.operands[1], it.operands[2]

    def _slice(self, values: list[Value]) -> dict[Value, None]:
        return reachable(values, lambda v: v.operands if isinstance(v, Instruction) and not self._is_seed(v) else ())

    def _is_seed(self, value: Value) -> bool:
        return self._may_guess and isinstance(value.type, FloatType) and not self._is_known(value)

    def _is_known(self, value: Value) -> bool:
        if value in self._unknown:
            return False
        if isinstance(value, Load):
            return not value.flags and _bases(value.address) <= self._steady
        if isinstance(value, Call):
            return value.op == "call" and self._calls.of(value).is_pure
        if isinstance(value, Instruction):
            return not isinstance(value, (Alloca, MemoryAccess)) and value.op not in ("landingpad", "va_arg")
        return value in self._given or not isinstance(value, Argument)


def _keep_only(reads: _Reads, function: Function, flow: Flow) -> None:
    start = Builder(function, function.add_block("start"))
    function.blocks = [start.block, *function.blocks[:-1]]
    start.store(i64(0), total := start.alloca(I64))
    start.jump(function.blocks[1])
    old = [it for block in function.blocks[1:] for it in block.instructions]
    for block in (b for b in function.blocks[1:] if b in flow.returns or b not in flow.loop_of):
        block.take_terminator()
        build = Builder(function, block)
        build.ret(build.load(I64, total))
    for block, target in reads.skips.items():
        for phi in (phi for other in {*block.successors} - {target} for phi in other.phis):
            take_incoming(phi, block)
        block.take_terminator()
        Builder(function, block).jump(target)
    for it, address, size in reads.hashed:
        build = Builder(function, it.block)
        rest = split_block(function, it.block, it.block.instructions.index(it))
        _hash(build, total, address, size)
        build.jump(rest)
    guesses: dict[Value, Value] = {seed: real(seed.type, 1.0) for seed in reads.guessed}
    replace_uses(guesses)
    for call in (it for it in old if it.op == "invoke" and it in it.block.instructions):
        replace_call(function, call, None)
    is_kept = {*reads.needed, *(block.terminator for block in function.blocks)} - guesses.keys()
    erase(it for it in old if it not in is_kept and it in it.block.instructions)
    remove_unreachable(function)


def _hash(build: Builder, total: Value, address: Value, size: Value) -> None:
    def add(type: Type, offset: Value | int) -> None:
        word = build.resize(build.load(type, build.offset(address, offset), 1), I64)
        mixed = build.binary("mul", build.binary("xor", build.load(I64, total), word), _MIXER)
        build.store(build.binary("xor", mixed, build.binary("lshr", mixed, 32)), total)

    if isinstance(size, Int) and size.value <= 64:
        for offset in range(0, size.value, 8):
            add(integer(8 * min(8, size.value - offset)), offset)
    else:
        with build.repeat(build.resize(size, I64)) as index:
            add(I8, index)
