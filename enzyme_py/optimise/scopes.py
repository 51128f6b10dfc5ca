"""Tells LLVM which accesses in a loop cannot meet: the tape overlaps nothing, and a shadow overlaps no primal."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.ops import Instruction, Load, Store
from enzyme_py.linear.ops import ShadowAccess

_MOST_SCOPES = 32


def _spaces(it: Instruction) -> list[Hashable]:
    if isinstance(it, ShadowAccess):
        return [target.shadow_space for target in it.objects]
    if not isinstance(it, (Load, Store)):
        return []
    if it.tape_array:
        return [it.tape_array]
    if (access := it.reads or it.writes) and access.shadow:
        # The shadow of a constant pointer is the primal.
        return [] if isinstance(it, Load) else [target.shadow_space for target in access.objects]
    return [o if not o.escaped or o.unshared else "caller's" for o in (access.objects if access else ())]


def add_scopes(instructions: Iterable[Instruction], table: MetadataTable) -> None:
    accesses = {it: spaces for it in instructions if (spaces := _spaces(it))}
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
    domain = table.add("distinct !{!self}").number
    scopes = {
        leader: f"!{table.add(f'distinct !{{!self, !{domain}}}').number}" for leader in dict.fromkeys(classes.values())
    }
    for it, spaces in accesses.items():
        own = scopes[classes[spaces[0]]]
        others = ", ".join(scope for scope in scopes.values() if scope != own)
        it.metadata = {**it.metadata, "alias.scope": table.add(f"!{{{own}}}"), "noalias": table.add(f"!{{{others}}}")}
