"""How did the marker come to this instruction, and why does a derivative flow through it?

The answer is one shortest chain of calls and one shortest chain of values, though there may be many.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import Origin

InputName = Callable[[int, int], str]
"""The user's name for the input at a byte offset from one of the root's parameters."""


def with_provenance(diagnostics: Iterable[Diagnostic], activity: Activity, name: InputName) -> Iterator[Diagnostic]:
    for diagnostic in diagnostics:
        here = [
            (function, it)
            for function in activity.memory.functions.values()
            for it in function.instructions()
            if it.location and locate(it) == diagnostic.at
        ]
        if not here or not diagnostic.at:
            yield diagnostic
            continue
        # Several instructions may come from one place in the source, and calls are what most errors are about.
        here.sort(key=lambda found: (not isinstance(found[1], Call), not isinstance(found[1], Store)))
        reasons = (_why_active(it, activity, name) for _, it in here)
        reason = next(filter(None, reasons), None)
        at = _called_from(diagnostic.at, _call_sites(here[0][0], activity))
        yield replace(diagnostic, at=at, notes=(*diagnostic.notes, reason) if reason else diagnostic.notes)


def _call_sites(function: Function, activity: Activity) -> list[Location]:
    """The calls that were not inlined, innermost first."""
    functions = activity.memory.functions
    root = next(iter(functions))
    sites: dict[str, list[Location]] = {root: []}
    pending = deque([root])
    while pending:
        caller = pending.popleft()
        for call in functions[caller].instructions():
            if call.callee in functions and call.callee not in sites:
                sites[call.callee] = [*filter(None, [call.location]), *sites[caller]]
                pending.append(call.callee)
    return sites.get(function.name, [])


def _called_from(at: Location, sites: list[Location]) -> Location:
    """`at` as if all those calls had been inlined."""
    frames: list[Location] = []
    for site in (at, *sites):
        frame: Location | None = site
        while frame:
            frames.append(frame)
            frame = frame.inlined_at
    chain = frames.pop()
    for frame in reversed(frames):
        chain = replace(frame, inlined_at=chain)
    return chain


def _why_active(it: Instruction, activity: Activity, name: InputName) -> Note | None:
    memory = activity.memory
    inputs = it.operands[:1] if isinstance(it, Store) else it.operands
    starts: list[Hashable] = [(value, offset) for value in inputs for offset in activity.floats(value)]
    starts += [it] if it in memory.transits else memory.reach(inputs)
    reader: dict[Hashable, Hashable] = dict.fromkeys(node for node in starts if node in activity.varied)
    pending = deque(reader)
    while pending:
        node = pending.popleft()
        if isinstance(node, Object) and node.duplicated:
            return _input_note(node, reader[node], activity, name, it)
        for source in activity.sources(node):
            if source in activity.varied and source not in reader:
                reader[source] = node
                pending.append(source)
    return None


def _input_note(
    source: Object, reader: Hashable, activity: Activity, name: InputName, user: Instruction
) -> Note | None:
    memory = activity.memory
    if source.root.origin is Origin.GLOBAL:
        return Note(f"the value is active because it depends on the global `{source.root.name}`, which has a shadow")
    load, offset = reader if isinstance(reader, tuple) else (reader, 0)
    if isinstance(load, Load) and source is source.root:
        offset += memory.targets(load.address)[source].start
    parameters = next(iter(memory.functions.values())).parameters
    index = next((k for k, parameter in enumerate(parameters) if source.root in memory.targets(parameter)), None)
    if index is None:
        return None
    if reader is None:
        return Note(f"it can reach the memory of {name(index, offset)}, which is active")
    at = load.location if isinstance(load, Instruction) and load.location and load.location.line else None
    read_here = ", which is read here" if at and user.location and at.line != user.location.line else ""
    return Note(
        f"the value is active because it depends on {name(index, offset)}{read_here}", at if read_here else None
    )
