"""The places that a loop loads from and stores to, in the program's memory and in shadows, and which may meet."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.footprints import Footprint, Footprints
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.ops import PURE_OPS, Instruction, Load, Store
from enzyme_py.ir.storage import Apart
from enzyme_py.ir.types import I1
from enzyme_py.ir.values import Value
from enzyme_py.linear.ops import ARITHMETIC, Accumulate, LinearLoad, ShadowAccess
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls

MOST_TESTS = 48
_EXTREMA = ("llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin")


@dataclass(frozen=True)
class Place:
    address: Value
    offset: int
    size: int

    @property
    def array(self) -> Value:
        return base_pointer(self.address)


Pair = tuple[Place, Place]
Places = Mapping[Place, Sequence[Instruction]]


def has_known_effect(it: Instruction, calls: Calls) -> bool:
    """Whether it touches no memory but one place, of which analysis knows."""
    if isinstance(it, (Load, Store)):
        access = it.reads or it.writes
        return access is not None and not (it.flags or access.is_mixed or (access.shadow and it.writes))
    if isinstance(it, ShadowAccess):
        return len(it.at.shadows) == 1
    if it.op == "call":
        return calls.of(it).is_pure or it.callee == builtins.STOP
    return it.op in PURE_OPS or it.op in ("phi", "br", "freeze") or isinstance(it, ARITHMETIC)


def places_of(instructions: Iterable[Instruction]) -> Places:
    places: defaultdict[Place, list[Instruction]] = defaultdict(list)
    for it in instructions:
        if isinstance(it, ShadowAccess):
            places[Place(it.at.shadows[0], it.offset, it.moved.size)].append(it)
        elif isinstance(it, (Load, Store)):
            places[Place(it.address, 0, it.moved.type.size)].append(it)
    return places


def is_written(accesses: Iterable[Instruction]) -> bool:
    return not all(isinstance(it, (Load, LinearLoad)) for it in accesses)


def are_alike(accesses: Iterable[Instruction]) -> bool:
    """Whether those of one place all move the same type, under the same condition."""
    shadows = {(it.moved, it.at.active) for it in accesses if isinstance(it, ShadowAccess)}
    return len(shadows) + len({it.moved.type for it in accesses if isinstance(it, (Load, Store))}) == 1


def may_clash(these: Sequence[Instruction], those: Sequence[Instruction], apart: Apart) -> bool:
    """Whether the order of two of them may matter. That of two additions to a shadow does not."""

    def clash(one: Instruction, other: Instruction) -> bool:
        if not is_written([one, other]) or (isinstance(one, Accumulate) and isinstance(other, Accumulate)):
            return False
        if isinstance(one, ShadowAccess) and isinstance(other, ShadowAccess):
            return bool(one.at.spaces & other.at.spaces) or not (one.objects and other.objects)
        first, second = one.reads or one.writes, other.reads or other.writes
        return bool(first and second and first.meets(second, apart))

    return any(clash(one, other) for one in these for other in those)


def steady_values(loop: Loop, apart: Apart) -> set[Value]:
    """The instructions that give the same in all iterations, if each has a known effect."""
    stores, found = [it for it in loop.instructions() if isinstance(it, Store)], set[Value]()
    for it in loop.instructions():
        is_fixed = isinstance(it, Load) and it.reads and not may_clash([it], stores, apart)
        only_computes = it.op in PURE_OPS or it.callee.startswith(_EXTREMA)
        if (is_fixed or only_computes) and all(v in found or not loop.defines(v) for v in it.operands):
            found.add(it)
    return found


def can_test(pairs: Sequence[Pair], footprints: Footprints) -> bool:
    return len(pairs) <= MOST_TESTS and all(footprints.covers(place.address) for pair in pairs for place in pair)


def test(
    build: Builder, footprints: Footprints, pairs: Sequence[Pair], passes: Callable[[Footprint, Footprint], Value]
) -> Value:
    """Whether all the pairs pass. `build` goes on in a new block."""
    decided = Builder(build.function, build.function.add_block("tested"))
    verdict = decided.phi(I1)

    def require(condition: Value) -> None:
        verdict.add_incoming(condition, build.block)
        build.branch(condition, following := build.function.add_block("test"), decided.block)
        build.block = following

    tested = list(dict.fromkeys(place for pair in pairs for place in pair))
    found = footprints.measure(build, [place.address for place in tested], require)
    prints = {place: each.around(build, place.offset, place.size) for place, each in zip(tested, found, strict=True)}
    # An access that is never made may have a poisoned address.
    verdicts = [build.op("freeze", I1, passes(prints[a], prints[b])) for a, b in pairs]
    verdict.add_incoming(build.all(verdicts), build.block)
    build.jump(decided.block)
    build.block = decided.block
    return verdict
