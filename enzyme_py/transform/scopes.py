"""Tells LLVM which accesses in a loop cannot meet: the tape overlaps nothing, and a shadow overlaps no primal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable

from enzyme_py.analysis.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.values import Instruction
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear

_MOST_SCOPES = 32


def shadow_space(target: Object) -> Hashable:
    """Any two of the caller's shadows may be the same memory."""
    return "shadow", "caller's" if target.duplicated and not target.unshared else target


def _spaces(it: Instruction, context: Context) -> list[Hashable]:
    if isinstance(it, Linear):
        return [shadow_space(target) for target in it.objects]
    if it in context.tape_arrays:
        return [context.tape_arrays[it]]
    access = (context.overwrites.reads if it.op == "load" else context.overwrites.writes).get(it)
    if access is None or it.op not in ("load", "store"):
        return []
    if access.shadow:
        # The shadow of a constant pointer is the primal.
        return [] if it.op == "load" else [shadow_space(target) for target in access.objects]
    return [o if o not in context.shadows.escaped or o.unshared else "caller's" for o in access.objects]


def add_scopes(context: Context, instructions: Iterable[Instruction]) -> None:
    accesses = {it: spaces for it in instructions if (spaces := _spaces(it, context))}
    linked: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
    for spaces in accesses.values():
        for space in spaces:
            linked[space] += spaces
    classes: dict[Hashable, Hashable] = {}
    for space in linked:
        if space not in classes:
            classes.update(dict.fromkeys(reachable([space], linked.__getitem__), space))
    if not 1 < len(set(classes.values())) <= _MOST_SCOPES:
        return
    table = context.metadata
    domain = table.add("distinct !{!self}").number
    scopes = {
        leader: f"!{table.add(f'distinct !{{!self, !{domain}}}').number}" for leader in dict.fromkeys(classes.values())
    }
    for it, spaces in accesses.items():
        own = scopes[classes[spaces[0]]]
        others = ", ".join(scope for scope in scopes.values() if scope != own)
        it.metadata = {**it.metadata, "alias.scope": table.add(f"!{{{own}}}"), "noalias": table.add(f"!{{{others}}}")}
