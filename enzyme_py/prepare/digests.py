"""Makes, of a custom reverse rule, a function that only hashes what the rule reads behind its primal pointers.

What a library overwrites cannot be put back for the rule, since nothing says where it lies. But a hash that differs
between the rule's call and its reverse shows that it has happened. `windows.py` takes the reads behind pointers
that the rule may write through.
"""

from collections.abc import Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import I8, I64, Type, integer
from enzyme_py.ir.values import Int, Value, i64
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.rule_reads import Reads, bases, copy_of_rule

_MIXER = 0x2545F4914F6CDD1D


def digest_of(reverse: str, types: Sequence[Type], cloner: Cloner) -> Function | None:
    """It takes the arguments of `augmented` and the tape, for a function with parameters of these `types`."""
    if not (rule := copy_of_rule(reverse, types, cloner)):
        return None
    reads, digest = Reads(rule, lambda load: bases(load.address) <= rule.untouched), _Digest()
    for it in list(rule.flow.top.instructions()):
        for address, size in rule.read_by(it):
            if bases(address) <= rule.untouched - {rule.given[-1]} and reads.admit(it, address, size):
                digest.places.append(it)
                digest.extents.append((address, size))
    return reads.cut_down(cloner.book.module.fresh_name("enzyme.digest"), digest) if digest.places else None


class _Digest:
    result: Type = I64

    def __init__(self) -> None:
        self.places: list[Instruction] = []
        self.extents: list[tuple[Value, Value]] = []

    def begin(self, build: Builder) -> None:
        self._total = build.alloca(I64)
        build.store(i64(0), self._total)

    def note(self, build: Builder, k: int) -> None:
        _hash(build, self._total, *self.extents[k])

    def end(self, build: Builder) -> Value:
        return build.load(I64, self._total)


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
