"""Adds to a shadow that other threads of the team may be adding to."""

from __future__ import annotations

from collections.abc import Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, VOID
from enzyme_py.ir.values import Function, Value, zero
from enzyme_py.rules.libraries import OPENMP
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import EXCLUSIVE, Address, Linear
from enzyme_py.transform.scopes import shadow_space


def is_contested_sum(context: Context, function: Function, access: Linear) -> bool:
    is_sum = access.op == "linear.accumulate" and access.flags != EXCLUSIVE
    return is_sum and context.teams.is_contested(function, access.objects)


def accumulate_in_team(context: Context, build: Builder, adjoint: Value, at: Address, places: Sequence[Value]) -> None:
    """A sum may wait until the next barrier if the region writes no memory whose shadow could be the same."""
    type, written = adjoint.type, {shadow_space(o) for o in context.teams.written if context.activity.is_active(o)}
    way = "privately" if at.objects and written.isdisjoint(map(shadow_space, at.objects)) else "atomically"
    for lane in range(type.count or 1):
        place = places[lane] if len(places) > 1 else build.offset(places[0], lane * type.scalar.size)
        term = build.extract(adjoint, lane) if type.count else adjoint
        if type.scalar in (FLOAT, DOUBLE):
            build.call(VOID, f"{OPENMP}add_{way}_{type.scalar}", build.select(at.active, place, zero(PTR)), term)
        else:
            build.atomic_add(place, term)
