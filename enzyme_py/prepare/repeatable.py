"""A batch calls a custom rule once for each lane. Does the function bear being run again?"""

from collections.abc import Iterator

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.errors import locate
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.types import PTR
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.inlining import Inlining
from enzyme_py.prepare.simplify import simplified


def unrepeatable_rules(activity: Activity, cloner: Cloner) -> Iterator[Diagnostic]:
    """It does unless it reads memory that it writes, going by what LLVM infers about its parameters."""
    for call in filter(activity.is_active, activity.ruled_calls):
        pointers = [k for k, argument in enumerate(call.arguments) if argument.type == PTR]
        name = cloner.name_of(Original(call.callee, ruled=True)) if pointers else None
        function = simplified({name: cloner.clone(name).clone(name)}, cloner, Inlining())[name] if name else None
        uses = {k: function.parameters[k].attributes if function else NONE for k in pointers}
        read = [call.operands[k] for k in pointers if not uses[k].only("writeonly", "readnone").text]
        written = [call.operands[k] for k in pointers if not uses[k].only("readonly", "readnone").text]
        if any(
            not o.read_only and o is not activity.memory.world and o in activity.memory.reach(read)
            for o in activity.memory.reach(written)
        ):
            message = f"a batch runs the custom rule of `{call.callee}` once a lane, but it may update memory in place"
            way_out = "use width 1, or let the function only write its outputs and only read its inputs"
            yield Diagnostic("bad-rule", message, locate(call), help=way_out)
