"""A shadow of Rust's `HashMap` follows its elements, but not its control bytes. Only its caller would miss those."""

from collections.abc import Iterator

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.errors import locate
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.types import I8
from enzyme_py.rules.calls import Does
from enzyme_py.rules.crates import hashbrown_function


def rekeyed_tables(activity: Activity) -> Iterator[Diagnostic]:
    memory = activity.memory
    for write in activity.writes:
        it = write.instruction
        is_control = write.value.type == I8 or memory.calls.of(it).does is Does.FILL
        targets = memory.targets(write.pointer) if is_control and hashbrown_function(it.location) else ()
        if any(target in activity.visible and activity.is_active(target) for target in targets):
            message = "this may add or remove keys of a `HashMap` whose shadow the caller can see"
            way_out = "keep its keys, as `get_mut` does; work on a map of the function's own; or use a `BTreeMap`"
            yield Diagnostic("unsupported", message, locate(it), help=way_out)
