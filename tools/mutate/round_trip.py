"""Does a module come back unchanged from our parser and printer?"""

import re
from difflib import unified_diff
from itertools import islice

from enzyme_py.ir.module import Module
from enzyme_py.llvm.load import parse_own

# These comments list blocks in the order of their uses, which depends on the order of parsing.
_PREDECESSORS = re.compile(r" +; preds = .*")


def round_trip_difference(text: str) -> str:
    """Empty if LLVM prints the same for `text`, which it printed itself, as for what we make of it."""
    module = Module(text)
    before = _canonical(module)
    for name in module.global_lines:
        module.variable(name)
    for name in list(module.function_texts):
        if module.has_body(name):
            module.define(module.parse(name))
        else:
            module.header(name)
    after = _canonical(module)
    return "" if before == after else "\n".join(islice(unified_diff(before, after, n=0, lineterm=""), 20))


def _canonical(module: Module) -> list[str]:
    return _PREDECESSORS.sub("", str(parse_own(str(module)))).split("\n")
