"""Recognises `*p += x`, whose transpose only reads the shadow. As a load and a store it would also write it twice."""

from __future__ import annotations

from collections import Counter

from enzyme_py.ir.values import Function, Value
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear
from enzyme_py.transform.scopes import shadow_space

_FARTHEST = 64


def fuse_updates(context: Context, function: Function) -> None:
    uses = Counter(operand for it in function.instructions() if isinstance(it, Linear) for operand in it.operands)
    replaced: dict[Value, Value] = {}
    for block in function.blocks:
        accesses = [it for it in block.instructions if isinstance(it, Linear) and it.touches_memory]
        for position, store in enumerate(accesses):
            if store.op == "linear.store" and store not in context.overwrites.writes:
                load = _matching_load(store, accesses[max(0, position - _FARTHEST) : position])
                if load and uses[load] == 1 and (addition := _addition_of(load, store.operands[0], uses)):
                    store.op = "linear.accumulate"
                    replaced[addition] = addition.operands[addition.operands[0] is load]
                    replaced[load] = load.operands[0]
    function.replace(replaced)
    function.remove(replaced)


def _matching_load(store: Linear, earlier: list[Linear]) -> Linear | None:
    for it in reversed(earlier):
        is_same_base = it.op != "linear.opaque" and it.residuals == store.residuals
        if it.op == "linear.load":
            if is_same_base and it.indices == store.indices and it.type == store.operands[0].type:
                return it
        elif it.op == "linear.opaque" or not _are_apart(it, store, is_same_base):
            break
    return None


def _are_apart(one: Linear, other: Linear, is_same_base: bool) -> bool:
    if is_same_base:
        return abs(one.indices[0] - other.indices[0]) >= max(one.operands[0].type.size, other.operands[0].type.size)
    spaces = [{shadow_space(target) for target in it.objects} for it in (one, other)]
    return all(spaces) and not spaces[0] & spaces[1]


def _addition_of(term: Value, total: Value, uses: Counter[Value]) -> Linear | None:
    """The addition that takes `term` into the sum `total`, if nothing else needs a part of that sum."""
    pending = [total]
    while pending:
        value = pending.pop()
        if isinstance(value, Linear) and value.op == "linear.add" and uses[value] == 1:
            if term in value.operands:
                return value
            pending += value.operands
    return None
