"""Strided sets of offsets, against the sets written out, and the layouts that follow from facts."""

from collections.abc import Iterator
from random import Random

from enzyme_py.analysis.bytes import Fact, Layout, Strength, carried, resolve
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I32, I64, PTR, FloatType, IntType, StructType

WINDOW = range(-400, 400)


def members(at: Offsets) -> set[int]:
    return set(WINDOW[(at.start - WINDOW.start) % at.stride :: at.stride]) if at.stride else {at.start}


def samples() -> Iterator[tuple[Random, Offsets, Offsets]]:
    for seed in range(500):
        random = Random(seed)
        a, b = (Offsets(random.randint(-20, 20), random.choice([0, 0, 1, 4, 6, 8, 12, 16])) for _ in range(2))
        yield random, a, b


def test_a_join_is_the_smallest_set_that_holds_both() -> None:
    for _, a, b in samples():
        both = members(a) | members(b)
        strides = (s for s in (0, *range(40, 0, -1)) if both <= members(Offsets(a.start, s)))
        assert members(a.joined(b).reduced) == members(Offsets(a.start, next(strides))), (a, b)


def test_alignment_keeps_the_aligned_offsets_if_there_are_any() -> None:
    for random, a, _ in samples():
        alignment = random.choice([1, 2, 4, 8, 16])
        assert members(a.aligned(alignment)) == ({o for o in members(a) if o % alignment == 0} or members(a))


def test_accesses_overlap_when_they_share_a_byte() -> None:
    for random, a, b in samples():
        size, other = random.randint(1, 9), random.randint(1, 9)
        shared = {o + k for o in members(a) for k in range(size)} & {o + k for o in members(b) for k in range(other)}
        assert a.overlaps(size, b, other) == bool(shared), (a, size, b, other)


def test_a_copy_carries_every_item_that_it_covers() -> None:
    for random, at, source in samples():
        item, size = random.choice([1, 4, 8]), random.choice([4, 8, 24, 40, 100])
        starts = (start for start in members(source) if abs(start) < 200)
        expected = {64 + k for start in starts for k in range(size - item + 1) if start + k in members(at)}
        found = [place for place, _ in carried(at, item, source, Offsets(64), size)]
        landed = {offset for place in found for offset in members(place)}
        assert landed >= expected if any(place.stride for place in found) else landed == expected, (at, source, size)


def test_the_fields_of_an_array_of_structs_give_its_layout() -> None:
    for seed in range(300):
        random = Random(seed)
        record = StructType([*random.choices([DOUBLE, FLOAT, I8, I32, I64, PTR], k=random.randint(1, 5)), PTR])
        fields = list(record.leaves())
        facts = [Fact(type, Offsets(at, record.size), Strength.CERTAIN) for at, type in fields]
        layout = resolve(random.sample(facts, len(facts)), random.choice([None, record.size]))
        assert (layout.period, layout.clash) == (record.size, False)
        assert layout.floats == {at: type for at, type in fields if isinstance(type, FloatType)}
        assert set(layout.pointers) == {at for at, type in fields if type == PTR}
        assert layout.integers == {at + k for at, t in fields if isinstance(t, IntType) for k in range(t.size)}
        padding = set(range(record.size)) - {at + k for at, type in fields for k in range(type.size)}
        assert {at + k for at, length in layout.unknown() for k in range(length)} == padding


def test_the_stronger_claim_to_a_byte_wins_and_equal_claims_clash() -> None:
    def claims(strength: Strength) -> Layout:
        return resolve([Fact(DOUBLE, Offsets(0), strength), Fact(FLOAT, Offsets(4), Strength.CERTAIN)], 8)

    assert (claims(Strength.TYPED).floats, claims(Strength.TYPED).clash) == ({4: FLOAT}, False)
    assert claims(Strength.CERTAIN).clash


def test_an_array_of_floats_has_a_short_period_whatever_strides_walk_it() -> None:
    facts = [Fact(FLOAT, Offsets(4 * k, 4 * k), Strength.CERTAIN) for k in range(1, 30)]
    assert resolve(facts, None) == Layout(4, True, {0: FLOAT})


def test_beside_floats_no_pointers_overlap() -> None:
    floats = [Fact(DOUBLE, Offsets(at), Strength.CERTAIN) for at in (0, 8)]
    assert set(resolve([*floats, *(Fact(PTR, Offsets(at), Strength.TYPED) for at in range(9))], 16).pointers) == {0, 8}
    assert set(resolve([floats[0], Fact(PTR, Offsets(9), Strength.CERTAIN)], 24).pointers) == {9}
