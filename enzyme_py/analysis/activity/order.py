"""Which instructions may run once one of some others has?"""

from collections import defaultdict
from collections.abc import Collection

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction


def from_the_first_of(starts: Collection[Instruction], activity: Activity) -> set[Instruction]:
    """They are included. The code of another thread may run at any time."""
    functions = activity.memory.functions
    codes = {function.name: list(activity.instructions(function)) for function in activity.live}
    home = {it: name for name, code in codes.items() for it in code}
    callers: defaultdict[str, list[Instruction]] = defaultdict(list)
    for it in (it for it in home if it.callee in codes):
        callers[it.callee].append(it)
    unfinished = reachable(starts, lambda it: callers[home[it]])
    found = set(starts)
    for name, code in codes.items():
        if first := next((it for it in code if it in unfinished), None):
            found.update(activity.flows[name].after(first))
    called = [it.callee for it in found if it.callee in codes] + [name for name in codes if functions[name].is_region]
    whole = reachable(called, lambda name: (it.callee for it in codes[name] if it.callee in codes))
    return found.union(*(codes[name] for name in whole))
