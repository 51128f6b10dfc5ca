"""Gives a plain test of equality to floats that the program compares in another way, so that its ties are found.

Code avoids a compiler's warning with `x < y || x > y`, and tests a float's bits. No test's outcome changes.
"""

import struct
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enzyme_py.analysis.bytes import Layout
from enzyme_py.analysis.memory.points_to import Memory
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import is_plain_branch, predecessors, reachable
from enzyme_py.ir.edit import take_incoming
from enzyme_py.ir.function import Block, Function, erase_unused, replace_uses, substitute
from enzyme_py.ir.ops import Compare, Instruction, Load, Select
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, I32, I64, Type
from enzyme_py.ir.values import Int, Value, is_same, real, zero
from enzyme_py.rules.book import intrinsic_name

_EQUAL, _GREATER, _LESS, _UNORDERED, _ANY = 1, 2, 4, 8, 15
_PREDICATES = (
    *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
    *("uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"),
)
"""By the sum of the outcomes for which each holds."""
_ZEROS, _ALL_CLASSES = 0x60, 0x3FF
"""Of `llvm.is.fpclass`."""


class Pair(NamedTuple):
    """Two inequalities in a row that lead to one arm. Each comes with its result on the way past that arm."""

    first: tuple[Compare, bool]
    second: tuple[Compare, bool]

    def equality(self, operands: Sequence[Value]) -> str | None:
        """The predicate that the second may have instead, if with these four operands only a tie gets past both."""
        (first, first_holds), (second, holds) = self
        tests = (first.imitation(operands[2:]), first_holds), (second.imitation(operands[:2]), holds)
        return _tie_predicate(tests[1], tests[0], holds)


def find_pairs(function: Function) -> dict[Instruction, Pair]:
    """By their second tests. Only the source shows them all: LLVM may give each test a copy of the arm's start."""
    pairs, sources = dict[Instruction, Pair](), predecessors(function.blocks)
    for block in (block for block in function.blocks if len(sources[block]) == 1 and is_plain_branch(block, 2)):
        # An operand may take calls that can throw.
        *_, before = reachable(
            sources[block], lambda b: sources[b] if b.terminator.op == "invoke" and len(sources[b]) == 1 else ()
        )
        if is_plain_branch(before, 2) and (pair := _as_pair(before.terminator, block.terminator)):
            pairs[pair.second[0]] = pair
    return pairs


def _as_pair(one: Instruction, other: Instruction) -> Pair | None:
    first, second, shared = one.operands[0], other.operands[0], set(one.targets) & set(other.targets)
    if not (isinstance(first, Compare) and isinstance(second, Compare) and len(shared) == 1):
        return None
    pair, given = Pair((first, one.targets[0] not in shared), (second, other.targets[0] not in shared)), second.operands
    may_tie = pair.equality([*given, *given]) or pair.equality([*given, *given[::-1]])
    return pair if may_tie and first.left.type == second.left.type else None


def spell_out_equalities(function: Function, seconds: Mapping[Compare, str]) -> None:
    """`seconds` has the equality that may stand for the second test of each pair."""
    for it in [it for it in function.instructions() if it.type == I1]:
        if it.op in ("select", "and", "or"):
            _join_tests(function, it)
        elif it.op == "xor":
            _join_opposites(function, it)
        elif it.op == "icmp" or intrinsic_name(it.callee) == "is.fpclass":
            _test_as_floats(function, it)
    sources = predecessors(function.blocks)
    for block in function.blocks:
        if len(sources[block]) == 1 and is_plain_branch(block, 2) and is_plain_branch(sources[block][0], 2):
            _join_branches(function, sources[block][0], block)
    for test, predicate in seconds.items():
        test.predicate = predicate


def _outcomes(test: Value, holds: bool, model: Compare) -> int | None:
    """Of comparing the model's operands: those for which the test is `holds`. None if it is about something else."""
    if not (isinstance(test, Compare) and test.op == "fcmp" and test.is_users):
        return None
    found = _PREDICATES.index(test.predicate) ^ _ANY * (not holds)
    if all(map(is_same, test.operands, model.operands)):
        return found
    swapped = found & (_EQUAL | _UNORDERED) | _GREATER * bool(found & _LESS) | _LESS * bool(found & _GREATER)
    return swapped if all(map(is_same, test.operands, model.operands[::-1])) else None


def _tie_predicate(first: tuple[Value, bool], second: tuple[Value, bool], holds: bool) -> str | None:
    """One that is `holds` just where both inequalities come out as given, if that is where their operands tie."""
    if not isinstance(model := first[0], Compare):
        return None
    one, other = _outcomes(*first, model), _outcomes(*second, model)
    if one is None or other is None or one & other & ~_UNORDERED != _EQUAL or _EQUAL in (one & 7, other & 7):
        return None
    return _PREDICATES[one & other ^ _ANY * (not holds)]


def _equality(build: Builder, first: tuple[Value, bool], second: tuple[Value, bool], holds: bool) -> Value | None:
    if not (isinstance(model := first[0], Compare) and (predicate := _tie_predicate(first, second, holds))):
        return None
    test = build.emit(model.imitation())
    test.predicate, test.is_users = predicate, True
    return test


def _join_tests(function: Function, it: Instruction) -> None:
    first, second, first_holds, holds = it.operands[0], it.operands[1], it.op == "and", it.op == "and"
    if isinstance(it, Select):
        first_holds = isinstance(it.otherwise, Int)
        second, fixed = (it.then, it.otherwise) if first_holds else (it.otherwise, it.then)
        if not isinstance(fixed, Int):
            return
        holds = not fixed.value
    with inserting_before(function, it) as build:
        test = _equality(build, (first, first_holds), (second, holds), holds)
    if test:
        replace_uses({it: test})
        erase_unused([it])


def _join_opposites(function: Function, it: Instruction) -> None:
    """A sign that is tested for zero, as in `(x > y) - (x < y)`."""
    first, second = it.operands
    if isinstance(first, Compare) and {_outcomes(test, True, first) for test in it.operands} == {_GREATER, _LESS}:
        with inserting_before(function, it) as build:
            test = _equality(build, (first, False), (second, False), False)
        assert test
        substitute({it: test})


def _join_branches(function: Function, first: Block, second: Block) -> None:
    """Where both go to the same arm, unless the operands are equal."""
    one, other = first.terminator, second.terminator
    general = next((target for target in one.targets if target is not second), None)
    is_bare = all(it in (other, other.operands[0]) or it.op == "#dbg" for it in second.instructions)
    if not (general and is_bare and other.targets.count(general) == 1):
        return
    if not all(is_same(phi.incoming(first), phi.incoming(second)) for phi in general.phis):
        return
    tests = [(branch.operands[0], branch.targets[0] is not general) for branch in (one, other)]
    with inserting_before(function, one) as build:
        test = _equality(build, tests[0], tests[1], tests[0][1])
    if test:
        one.set_operand(0, test)
        for phi in general.phis:
            take_incoming(phi, second)
        second.take_terminator()
        Builder(function, second).jump(next(target for target in other.targets if target is not general))
        erase_unused(old for old, _ in tests)


def spell_out_loaded_bits(memory: Memory) -> bool:
    """The same for floats that are loaded as integers, which only the memory graph knows. Whether there were any."""
    found = False
    for function in memory.functions.values():
        for test in (it for it in function.every(Compare) if _is_on_words(it) and isinstance(it.left, Load)):
            layout = memory.layout(test.left)
            if (type := layout.floats.get(0)) and type.size == test.left.type.size and _is_surely_a_float(layout):
                with inserting_before(function, test) as build:
                    floats = [build.op("bitcast", type, bits) for bits in test.operands]
                _add_test(function, test, floats[0], _as_float(test.right, type) or floats[1], test.predicate == "eq")
                found = True
    return found


def _is_on_words(test: Compare) -> bool:
    return test.op == "icmp" and test.predicate in ("eq", "ne") and test.left.type in (I32, I64)


def _is_surely_a_float(layout: Layout) -> bool:
    return not (layout.doubtful or layout.pointers or layout.integers)


def _test_as_floats(function: Function, test: Instruction) -> None:
    left, right = test.operands[:2]
    if isinstance(test, Compare):
        cast = (
            left.operands[0] if _is_on_words(test) and isinstance(left, Instruction) and left.op == "bitcast" else None
        )
        if cast and cast.type in (FLOAT, DOUBLE) and (other := _as_float(right, cast.type)):
            _add_test(function, test, cast, other, test.predicate == "eq")
    elif isinstance(right, Int) and (right.value | _ZEROS in (_ZEROS, _ALL_CLASSES)):
        _add_test(function, test, left, zero(left.type), right.value | _ZEROS == _ZEROS)


def _add_test(function: Function, test: Instruction, left: Value, right: Value, holds_if_equal: bool) -> None:
    """Equal bits are equal floats, or NaNs."""
    with inserting_before(function, test) as build:
        floats = build.compare("ueq" if holds_if_equal else "one", left, right)
        floats.is_users = True
        both = build.op("and" if holds_if_equal else "or", I1, floats, build.emit(test.copy()))
    substitute({test: both})


def _as_float(bits: Value, type: Type) -> Value | None:
    if isinstance(bits, Int):
        data = (bits.value % (1 << 8 * type.size)).to_bytes(type.size, "little")
        return real(type, struct.unpack("<d" if type == DOUBLE else "<f", data)[0])
    is_cast = isinstance(bits, Instruction) and bits.op == "bitcast" and bits.operands[0].type == type
    return bits.operands[0] if isinstance(bits, Instruction) and is_cast else None
