"""Recognises `*p += x`, whose transpose only reads the shadow. As a load and a store it would also write it twice."""

from collections.abc import Sequence

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.function import substitute
from enzyme_py.ir.values import Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Linear, LinearLoad, LinearStore, Opaque, ShadowAccess, ShadowWrite
from enzyme_py.linear.program import Program, Routine, Settings

_FARTHEST = 64


def fuse_updates(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    for block in routine.function.blocks if routine.form.is_linear else ():
        accesses = [it for it in block.instructions if isinstance(it, (ShadowAccess, Opaque))]
        replaced: dict[Value, Value] = {}
        for position, store in enumerate(accesses):
            if isinstance(store, LinearStore) and not store.writes:
                load = _matching_load(store, accesses[max(0, position - _FARTHEST) : position])
                if load and _is_used_once(load) and (addition := _addition_of(load, store.tangent)):
                    with inserting_before(routine.function, store) as build:
                        replaced[store] = linear.accumulate(build, store.tangent, store.at)
                    replaced[addition] = next(term for term in addition.operands if term is not load)
                    replaced[load] = zero(load.type)
        substitute(replaced)
    return [routine]


def _is_used_once(tangent: Value) -> bool:
    return sum(user.operands.count(tangent) for user in tangent.users) == 1


def _matching_load(store: LinearStore, earlier: Sequence[Linear]) -> LinearLoad | None:
    for it in reversed(earlier):
        if isinstance(it, LinearLoad):
            if it.residuals == store.residuals and (it.offset, it.type) == (store.offset, store.moved):
                return it
        elif not isinstance(it, ShadowWrite) or not _are_apart(it, store):
            break
    return None


def _are_apart(one: ShadowWrite, other: ShadowWrite) -> bool:
    if one.residuals == other.residuals:
        return abs(one.offset - other.offset) >= max(one.moved.size, other.moved.size)
    return bool(one.objects and other.objects) and not one.at.spaces & other.at.spaces


def _addition_of(term: Value, total: Value) -> Linear | None:
    """The addition that takes `term` into the sum `total`, if nothing else needs a part of that sum."""
    pending = [total]
    while pending:
        value = pending.pop()
        if isinstance(value, Add) and _is_used_once(value):
            if term in value.operands:
                return value
            pending += value.operands
    return None
