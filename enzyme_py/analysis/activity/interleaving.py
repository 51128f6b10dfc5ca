"""Which objects can keep all lanes of a batch in one shadow, with the lanes of each float side by side?

A tangent is then one vector load. It works for plain arrays of ours whose addresses stay in registers, and never share
one with memory that has a shadow for each lane.
"""

from collections import defaultdict
from collections.abc import Collection

from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Alloca, Offset, Phi, Select
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Value


def interleavable(shadows: Shadows, offered: Collection[Value] = ()) -> set[Object]:
    """`offered` are the root's parameters that lead to arrays of doubles whose shadows may have either form."""
    memory = shadows.memory
    held = {target for holder in memory.solver.objects for target in holder.pointees()}
    fit = {o for o in shadows.shadowed if _is_plain_array(o, shadows) and o not in held and o not in shadows.pinned}
    arguments = (o for parameter in offered for o in memory.targets(parameter) if o in shadows.shadowed)
    fit |= {o for o in arguments if _is_aligned(o) and o.element and o not in held and o not in shadows.handed_over}
    for transfer in (*shadows.activity.reads, *shadows.activity.writes):
        for target, at in memory.places(transfer.instruction, transfer.pointer).items():
            size = target.element.size if target in fit and target.element else 1
            # A copy that starts inside an element, such as one of a struct's padding, would straddle the lanes.
            if at.start % size or at.stride % size:
                fit.remove(target)
    together: defaultdict[Object, list[Object]] = defaultdict(list)
    for function in memory.functions.values():
        for value in (*function.parameters, *function.instructions()):
            pointees = memory.register(value).pointees() if value.type.size >= PTR.size else []
            is_simple = value in offered or value in memory.allocations or isinstance(value, (Offset, Phi, Select))
            if value.type.scalar == PTR and not (is_simple and value.type == PTR):
                fit.difference_update(pointees)
            for target in pointees:
                together[target] += pointees
    return fit - set(reachable((target for target in together if target not in fit), together.__getitem__))


def _is_plain_array(target: Object, shadows: Shadows) -> bool:
    site = target.site
    if site is None or target in shadows.activity.visible or (isinstance(site, Alloca) and site.operands):
        return False
    return _is_aligned(target) and target.element is not None and shadows.is_temporary(target)


def _is_aligned(target: Object) -> bool:
    return not any(fact.at.start % fact.type.size or fact.at.stride % fact.type.size for fact in target.facts.values())
