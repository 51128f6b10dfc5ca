"""Puts the calls that decide ties, and that mend the values at their joins, into linearized code.

They change no tangent. Each join has a slot for its open trials, which is null unless a tie has been met.
"""

from collections.abc import Mapping

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import FALSE, NOUNWIND, Builder, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import substitute
from enzyme_py.ir.ops import Call, CallDetails, Compare, Instruction, Phi, new_slot
from enzyme_py.ir.types import I1, I32, PTR, VOID, Type, is_float
from enzyme_py.ir.values import Int, Role, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.ties.decide import Ties
from enzyme_py.ties.reach import Site
from enzyme_py.ties.room import measure
from enzyme_py.ties.sites import Join, Sites


def splice_ties(ties: Ties, is_nested: bool) -> None:
    """Code that will be differentiated again must say whose derivative each mended value has."""
    for sites in ties.found:
        function, position = sites.reach.function, sites.reach.position
        with inserting_before(function, function.entry.instructions[0]) as build:
            slots: dict[Instruction, Value] = {join.place: build.emit(new_slot(PTR, "trials")) for join in sites.joins}
            for slot in slots.values():
                build.store(zero(PTR), slot)
        calls = _decide(ties, sites, slots)
        # A value that leaves two joins is mended at both, so the later one comes first.
        for join in sorted(sites.joins, key=lambda join: -position[join.place]):
            # Linearization drops stores of results that nobody wants, and the next tie may be decided right here.
            place = next(it for it in join.place.block.instructions if position.get(it, -1) >= position[join.place])
            _close(ties, sites, join, calls.get(place, [place])[0], slots[join.place], is_nested)
        substitute({test: chain[-1] for test, chain in calls.items()})


def _decide(ties: Ties, sites: Sites, slots: Mapping[Instruction, Value]) -> dict[Instruction, list[Instruction]]:
    """The calls before each test. One tells the next whether the operands count as unequal; the last is the test."""
    calls, sizes = dict[Instruction, list[Instruction]](), dict[Value, Value]()

    def ask(name: str, site: Site, test: Compare, predicate: str, *inputs: Value) -> None:
        chain = calls.setdefault(test, [])
        with inserting_before(site.function, test) as build:
            call = _call(build, I1, name, slots[site.join], *test.operands, chain[-1] if chain else FALSE, *inputs)
        call.details = CallDetails(attributes=NOUNWIND | tag(builtins.TIE_TEST, predicate))
        chain.append(call)

    for site in sites.inputs:
        for test in site.tests[1:]:
            ask(ties.followers[site, test], site, test, "")
    for site, inputs in sites.inputs.items():
        measured = {room.size: measure(room.start, sites.reach, sizes) for room in sites.rooms[site].values()}
        given = [*(measured.get(value, value) for value in inputs), *(slots[join] for join in sites.around(site))]
        ask(ties.deciders[site], site, site.start, site.start.predicate * site.is_last, *given)
    return calls


def _call(build: Builder, type: Type, name: str, *arguments: Value) -> Call:
    call = builtins.call(build, type, name, *arguments)
    call.role = Role.TRIAL
    return call


def _close(ties: Ties, sites: Sites, join: Join, place: Instruction, slot: Value, is_nested: bool) -> None:
    with inserting_before(sites.reach.function, place) as build:
        for value, offset in zip(join.values, join.record.offsets, strict=True):
            if value not in join.exact and (uses := _uses_from(place, value, sites.reach.flow)):
                mended: Value = _call(build, value.type, ties.menders[value], slot, i64(offset), value)
                if is_nested and is_float(value.type):
                    mended = builtins.apply(build, builtins.ATTACH, mended, value)
                for user, index in uses:
                    user.set_operand(index, mended)
        for number, access in ties.mended[join].items():
            _call(build, VOID, builtins.MEND, slot, Int(I32, number)).writes = access
        _call(build, VOID, builtins.CLOSE_TRIALS, slot)


def _uses_from(place: Instruction, value: Value, flow: Flow) -> list[tuple[Instruction, int]]:
    block = place.block
    rest = set(block.instructions[block.instructions.index(place) :])

    def is_later(user: Instruction, index: int) -> bool:
        at = user.targets[index].terminator if isinstance(user, Phi) else user
        return at in rest or (at.block is not block and flow.dominators.dominates(block, at.block))

    return [(user, k) for user in value.users for k, v in enumerate(user.operands) if v is value and is_later(user, k)]
