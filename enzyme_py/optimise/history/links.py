"""Which accesses to shadows does a replay get swapped in? See `rules/bodies/history/links.h`.

Where a word holds a float at some times and a pointer at others, putting back an old pointer would lose an adjoint, and
an adjoint might be taken for a pointer. One access may reach such words and others, so it is all of them or none.
"""

from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Access, Storage
from enzyme_py.linear.ops import Linear, Opaque
from enzyme_py.optimise.history.scope import CallGraph, Code
from enzyme_py.rules import builtins


def swapped_accesses(inside: Code, graph: CallGraph, fleeting: set[Storage]) -> Code:
    """The loads, stores and copies of the forward sweep. A replay has `fleeting` variables of its own."""
    if not any(map(_meets_mixed_words, inside)):
        return {}
    own = (it for it in inside if not isinstance(it, (Linear, Opaque)) and it.callee not in graph.routines)
    lasting = (it for it in own if any(not fleeting.issuperset(access.objects) for access in _of_shadows(it)))
    return {it: None for it in lasting if not builtins.is_bookkeeping(it.callee)}


def _of_shadows(it: Instruction) -> list[Access]:
    return [access for access in (it.reads, it.writes) if access and access.shadow]


def _meets_mixed_words(it: Instruction) -> bool:
    if isinstance(it, Opaque):
        return any(o.mixed for o in getattr(it, "sources", ()))
    return any(access.is_mixed for access in _of_shadows(it))
